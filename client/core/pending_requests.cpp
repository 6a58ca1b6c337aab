#include "client/core/pending_requests.hpp"

namespace catfish::client {
namespace {

using Request = v1::ClientMessage;

constexpr std::ptrdiff_t kMostAwaitedReplies = 64;

Completion completion_of(Request::KindCase kind) {
  switch (kind) {
    case Request::kFollowLobby:
    case Request::kFollowBoard: return Completion::Never;
    case Request::kHostCommand: return Completion::Done;
    case Request::kEnterArena: return Completion::ShownInArena;
    case Request::kListGuests:
    case Request::kListArenas:
    case Request::kFetchArena:
    case Request::kListMatches:
    case Request::kListHistory:
    case Request::kListStandings:
    case Request::kFetchRecord: return Completion::Reply;
    case Request::kCreateMatch:
    case Request::kJoinMatch:
    case Request::kWatchMatch: return Completion::Entered;
    case Request::kLeave: return Completion::Left;
    case Request::kReady: return Completion::ShownReady;
    case Request::kStandUp: return Completion::ShownWatching;
    case Request::kPlay: return Completion::Move;
    case Request::kResign: return Completion::Ending;
    default: return Completion::None;
  }
}

}  // namespace

bool PendingRequests::add(const Command& command) {
  const Request::KindCase kind = to_message(command).kind_case();
  const Completion completion = completion_of(kind);
  if (completion == Completion::None) return true;
  const bool queues = completion == Completion::Reply || completion == Completion::Done;
  if (completion == Completion::Never || completion == Completion::ShownInArena) {
    take(std::ranges::find(entries_, kind, &Entry::kind));  // The newer request replaces it.
  } else if (std::ranges::count(entries_, completion, &Entry::completion) >=
             (queues ? kMostAwaitedReplies : 1)) {
    return false;
  }
  entries_.push_back({command, completion, kind});
  return true;
}

std::optional<Command> PendingRequests::complete(Completion completion) {
  return take(std::ranges::find(entries_, completion, &Entry::completion));
}

std::optional<Command> PendingRequests::complete_entry() {
  const auto entry = std::ranges::find(entries_, Completion::Entered, &Entry::completion);
  const auto leave = std::ranges::find(entries_, Completion::Left, &Entry::completion);
  return leave < entry ? std::nullopt : take(entry);
}

std::optional<Command> PendingRequests::refuse(const v1::Refusal& refusal) {
  // A Play with a valid choice is refused only if that move was already made. The message about
  // that move then completes it.
  if (refusal.request() == Request::kPlay && refusal.code() != v1::Refusal::CODE_INVALID_ARGUMENT) {
    return std::nullopt;
  }
  return take(std::ranges::find(entries_, refusal.request(), &Entry::kind));
}

void PendingRequests::forget_all() {
  std::erase_if(entries_, [](const Entry& entry) { return entry.completion != Completion::Never; });
}

void PendingRequests::forget_match_requests() {
  for (const Completion completion :
       {Completion::ShownReady, Completion::ShownWatching, Completion::Move, Completion::Ending})
    complete(completion);
}

std::vector<Command> PendingRequests::to_send_again(bool resumed) const {
  // If we resumed a match, we don't ask to enter another, unless we asked to leave first.
  bool is_in_match = resumed;
  std::vector<Command> commands;
  for (const Entry& entry : entries_) {
    if (entry.completion == Completion::Left) is_in_match = false;
    if (!is_in_match || entry.completion != Completion::Entered) commands.push_back(entry.command);
  }
  return commands;
}

std::optional<Command> PendingRequests::take(std::vector<Entry>::iterator entry) {
  if (entry == entries_.end()) return std::nullopt;
  Command command = std::move(entry->command);
  entries_.erase(entry);
  return command;
}

}  // namespace catfish::client
