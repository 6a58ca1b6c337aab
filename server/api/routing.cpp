#include "server/api/routing.hpp"

#include "common/fair/messages.hpp"
#include "server/api/arena_requests.hpp"
#include "server/api/chat.hpp"
#include "server/api/greeting.hpp"
#include "server/api/host_controls.hpp"
#include "server/api/match_requests.hpp"
#include "server/api/past_arenas.hpp"
#include "server/api/views.hpp"
#include "server/results/results.hpp"

namespace catfish::server {
namespace {

using Request = v1::ClientMessage;

void write_record(Services& services, const Connection& connection, const v1::FetchRecord& request,
                  v1::Record& out) {
  const std::optional<FinishedMatch> finished = services.writer.finished(request.match_id());
  if (!finished) throw Refused(v1::Refusal::CODE_NO_SUCH_MATCH, "no finished match has that id");
  require_features(connection.features, finished->record.rules);
  services.passwords.check({connection.address, services.now(), connection.is_delayed()},
                           finished->lock, request.password());
  fair::write(finished->record, out);
}

/// For the requests that get one message as their answer.
void answer(Services& services, Connection& connection, const Request& request) {
  v1::ServerMessage out;
  switch (request.kind_case()) {
    case Request::kPing: out.mutable_pong()->set_nonce(request.ping().nonce()); break;
    case Request::kListMatches:
      write_matches(services, request.list_matches().after_id(), limits::kMatchListPage,
                    *out.mutable_match_list());
      break;
    case Request::kListHistory:
      write_history(services.store, request.list_history(),
                    request.list_history().this_class() ? services.school_class.first_match() : 0,
                    *out.mutable_history());
      out.mutable_history()->set_out_of_date(services.writer.has_unsaved_results());
      break;
    case Request::kListStandings:
      write_standings(services.store, request.list_standings().offset(),
                      services.guest_of(connection).person,
                      services.moderation.names.by_public_id(), *out.mutable_standings());
      out.mutable_standings()->set_out_of_date(services.writer.has_unsaved_results());
      break;
    case Request::kListArenas:
      write_past_arenas(services, request.list_arenas(), *out.mutable_arena_list());
      break;
    case Request::kFetchArena:
      write_arena_results(services, request.fetch_arena(), *out.mutable_arena_results());
      break;
    default: write_record(services, connection, request.fetch_record(), *out.mutable_record());
  }
  if (request.list_history().follow() || request.list_standings().follow()) {
    services.feeds.results.follow(connection.id);
  }
  services.connections.send(connection, out);
}

void follow_board(Services& services, Connection& connection, bool on) {
  Feeds& feeds = services.feeds;
  on ? feeds.board.follow(connection.id) : feeds.board.unfollow(connection.id);
  feeds.board.send(connection);
  // A big screen is no pupil, and gets more of the next two than a pupil does.
  if (on && std::exchange(connection.was_entered_unasked, false)) {
    services.arena.leave(services.guest_of(connection).token);
  }
  if (services.arena.is_shown()) feeds.arena.send(connection);
  feeds.school_class.note_change();
  if (services.school_class.is_open()) feeds.school_class.send(connection);
}

}  // namespace

bool is_query(const Request& request) {
  return request.has_list_matches() || request.has_follow_lobby() || request.has_list_history() ||
         request.has_list_standings() || request.has_fetch_record() || request.has_list_guests() ||
         request.has_follow_board() || request.has_list_arenas() || request.has_fetch_arena() ||
         request.has_review_match();
}

void route(Services& services, Connection& connection, const Request& request) {
  Feeds& feeds = services.feeds;
  switch (request.kind_case()) {
    case Request::kPlay:
    case Request::kReady:
    case Request::kRevealSecret:
    case Request::kResign:
    case Request::kLeave:
    case Request::kStandUp:
    case Request::kNudge:
    case Request::kFreeSeat:
    case Request::kChangeGame:
    case Request::kPause:
    case Request::kAnswerClaim:
    case Request::kKeepWaiting: return pass_to_room(services, connection, request);
    case Request::kPing:
    case Request::kListMatches:
    case Request::kListHistory:
    case Request::kListStandings:
    case Request::kListArenas:
    case Request::kFetchArena:
    case Request::kFetchRecord: return answer(services, connection, request);
    case Request::kHello: return hello(services, connection, request.hello());
    case Request::kIdentify: return identify(services, connection, request.identify());
    case Request::kCreateMatch: return create_match(services, connection, request.create_match());
    case Request::kJoinMatch: return join_match(services, connection, request.join_match());
    case Request::kWatchMatch: return watch_match(services, connection, request.watch_match());
    case Request::kSitDown: return sit_down(services, connection);
    case Request::kJoinQueue: return join_queue(services, connection, request);
    case Request::kClaimSeat: return claim_seat(services, connection, request);
    case Request::kPickCat: return pick_cat(services, connection, request);
    case Request::kCallCat: return call_cat(services, connection, request);
    case Request::kSay: return say(services, connection, request);
    case Request::kEnterArena: return enter_arena(services, connection, request.enter_arena());
    case Request::kHostCommand: return host_command(services, connection, request.host_command());
    case Request::kReviewMatch:
      return services.reviews.ask(connection, request.review_match().match_id());
    case Request::kListGuests: return list_guests(services, connection, request.list_guests());
    case Request::kFollowLobby: return feeds.lobby.follow_page(connection, request.follow_lobby());
    case Request::kFollowBoard:
      return follow_board(services, connection, request.follow_board().on());
    case Request::KIND_NOT_SET: break;
  }
  throw Refused(v1::Refusal::CODE_UNKNOWN_REQUEST, "this server does not know that request");
}

}  // namespace catfish::server
