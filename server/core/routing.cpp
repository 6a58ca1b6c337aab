#include "server/core/routing.hpp"

#include "server/core/arena_entry.hpp"
#include "server/core/cats.hpp"
#include "server/core/chat.hpp"
#include "server/core/coats.hpp"
#include "server/core/controls.hpp"
#include "server/core/dealing.hpp"
#include "server/core/hello.hpp"
#include "server/core/history.hpp"
#include "server/core/names.hpp"
#include "server/core/pausing.hpp"
#include "server/core/playing.hpp"
#include "server/core/refused.hpp"
#include "server/core/seating.hpp"
#include "server/core/terms.hpp"

namespace catfish::server {

bool is_query(const v1::ClientMessage& request) {
  return request.has_list_matches() || request.has_follow_lobby() || request.has_list_history() ||
         request.has_list_standings() || request.has_fetch_record() || request.has_list_guests() ||
         request.has_follow_board();
}

void route(ServerState& state, Feeds& feeds, Client& client, const v1::ClientMessage& request) {
  using Request = v1::ClientMessage;
  switch (request.kind_case()) {
    case Request::kPlay: return play(state, client, request.play());
    case Request::kHello: return hello(state, client, request.hello());
    case Request::kListMatches: return list_matches(state, client, request.list_matches());
    case Request::kFollowLobby: return feeds.lobby.follow(state, client, request.follow_lobby());
    case Request::kCreateMatch: return create_match(state, client, request.create_match());
    case Request::kJoinMatch: return join_match(state, client, request.join_match());
    case Request::kWatchMatch: return watch_match(state, client, request.watch_match());
    case Request::kStandUp: return stand_up(state, client);
    case Request::kSitDown: return sit_down(state, client);
    case Request::kLeave: return leave(state, client);
    case Request::kReady: return ready(state, client, request.ready());
    case Request::kRevealSecret: return reveal_secret(state, client, request.reveal_secret());
    case Request::kResign: return resign(state, client, request.resign());
    case Request::kNudge: return nudge(state, client);
    case Request::kFreeSeat: return free_seat(state, client, request.free_seat());
    case Request::kChangeGame: return change_game(state, client, request.change_game());
    case Request::kPause: return ask_for_pause(state, client, request.pause());
    case Request::kKeepWaiting: return keep_waiting(state, client);
    case Request::kPickCat: return pick_cat(state, client, request.pick_cat());
    case Request::kCallCat: return call_cat(state, client, request.call_cat());
    case Request::kSay: return say(state, client, request.say());
    case Request::kListHistory:
      if (request.list_history().follow()) feeds.results.follow(client);
      return list_history(state, client, request.list_history());
    case Request::kListStandings:
      if (request.list_standings().follow()) feeds.results.follow(client);
      return list_standings(state, client, request.list_standings());
    case Request::kFetchRecord: return fetch_record(state, client, request.fetch_record());
    case Request::kPing: {
      v1::ServerMessage pong;
      pong.mutable_pong()->set_nonce(request.ping().nonce());
      return state.clients.send(client, pong);
    }
    case Request::kIdentify: return identify(state, client, request.identify());
    case Request::kHostCommand: return host_command(state, client, request.host_command());
    case Request::kListGuests: return list_guests(state, client, request.list_guests());
    case Request::kEnterArena: return enter_arena(state, client, request.enter_arena());
    case Request::kFollowBoard: return feeds.board.follow(state, client, request.follow_board());
    case Request::KIND_NOT_SET: break;
  }
  throw Refused(v1::Refusal::CODE_UNKNOWN_REQUEST, "this server does not know that request");
}

}  // namespace catfish::server
