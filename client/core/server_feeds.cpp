#include "client/core/server_feeds.hpp"

#include <utility>

#include "client/core/decode.hpp"
#include "client/core/decode_feeds.hpp"
#include "common/fair/messages.hpp"

namespace catfish::client {

void ServerFeeds::on_welcome(ServerInfo server) {
  // The new status follows. Until then the old one stays, so that no announcement is shown twice.
  if (server.id == state_->server.id) {
    server.status = state_->server.status;
  } else {
    state_->class_state.reset();
  }
  state_->server = std::move(server);
  state_->arena.reset();
  state_->board.reset();
  // A new connection knows nothing of what the last one followed.
  report_stale_results();
}

void ServerFeeds::on_message(const v1::ServerMessage& message, Time now) {
  using Message = v1::ServerMessage;
  switch (message.kind_case()) {
    case Message::kArenaView: on_arena(decode(message.arena_view(), now)); break;
    case Message::kArenaList: on_answer(decode(message.arena_list())); break;
    case Message::kArenaResults: on_answer(decode(message.arena_results())); break;
    case Message::kClassView: state_->class_state = decode(message.class_view(), now); break;
    case Message::kNotice: on_notice(message.notice()); break;
    case Message::kHistory: on_answer(decode(message.history())); break;
    case Message::kHostDone: on_control_done(message.host_done()); break;
    case Message::kMatchList: on_answer(event::Listed{decode(message.match_list(), now)}); break;
    case Message::kStandings: on_answer(decode(message.standings())); break;
    case Message::kRecord: on_answer(event::RecordFetched{fair::read(message.record())}); break;
    case Message::kLobbyUpdate: state_->lobby = decode(message.lobby_update(), now); break;
    case Message::kGuestList:
      if (const auto* asked = pending_->find<v1::ListGuests>()) {
        on_answer(decode(message.guest_list(), asked->after_id()));
      }
      break;
    case Message::kServerStatus: state_->server.status = decode(message.server_status()); break;
    case Message::kBoard:
      if (const auto* follow = pending_->find<v1::FollowBoard>(); follow && follow->on()) {
        state_->board = decode(message.board(), now);
      }
      break;
    case Message::kSaid:
      if (auto said = decode(message.said())) events_->emplace_back(std::move(*said));
      break;
    default: break;
  }
}

void ServerFeeds::on_sent(const Command& command) {
  const auto* history = std::get_if<v1::ListHistory>(&command);
  const auto* standings = std::get_if<v1::ListStandings>(&command);
  if ((history != nullptr && history->follow()) || (standings != nullptr && standings->follow())) {
    follows_results_ = true;
  }
  const auto* follow = std::get_if<v1::FollowBoard>(&command);
  if (follow != nullptr && !follow->on()) state_->board.reset();
}

void ServerFeeds::report_stale_results() {
  if (std::exchange(follows_results_, false)) events_->emplace_back(event::ResultsChanged{});
}

void ServerFeeds::on_notice(const v1::Notice& notice) {
  if (notice.kind() == v1::Notice::KIND_NOT_SAVING) state_->server.saving = false;
  if (notice.kind() == v1::Notice::KIND_SAVING_AGAIN) state_->server.saving = true;
  if (notice.kind() == v1::Notice::KIND_RESULTS_CHANGED) report_stale_results();
}

void ServerFeeds::on_arena(std::optional<ArenaState> arena) {
  const bool is_in = arena && arena->has_us_in();
  state_->arena = std::move(arena);
  const auto* asked = pending_->find<v1::EnterArena>();
  if (asked != nullptr && asked->on() == is_in) pending_->complete(Completion::ShownInArena);
}

void ServerFeeds::on_control_done(const v1::HostDone& done) {
  if (const std::optional<Command> asked = pending_->complete(Completion::Done)) {
    events_->emplace_back(decode(done, std::get<v1::HostCommand>(*asked)));
  }
}

void ServerFeeds::on_answer(Event answer) {
  if (pending_->complete(Completion::Reply)) events_->push_back(std::move(answer));
}

}  // namespace catfish::client
