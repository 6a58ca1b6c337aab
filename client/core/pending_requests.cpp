#include "client/core/pending_requests.hpp"

#include <utility>

namespace catfish::client {
namespace {

constexpr std::size_t kMostQuestions = 64;

template <typename... Kinds>
bool is_one_of(const Command& command) {
  return (std::holds_alternative<Kinds>(command) || ...);
}

}  // namespace

bool PendingRequests::add(const Command& command) {
  using namespace command;
  if (is_one_of<FollowLobby>(command)) lobby_ = command;
  if (is_one_of<Leave>(command)) return !std::exchange(leaving_, true);
  if (is_one_of<Create, Join, Watch>(command)) {
    if (entry_) return false;
    entry_ = command;
  }
  if (is_one_of<List, ListHistory, ListStandings, FetchRecord>(command)) {
    if (questions_.size() == kMostQuestions) return false;
    questions_.push_back(command);
  }
  return true;
}

std::vector<Command> PendingRequests::after_welcome(bool resumed) {
  std::vector<Command> commands;
  if (leaving_ && resumed) commands.emplace_back(command::Leave{});
  if (entry_ && (!resumed || leaving_)) commands.push_back(*entry_);
  if (lobby_) commands.push_back(*lobby_);
  commands.insert(commands.end(), questions_.begin(), questions_.end());
  return commands;
}

bool PendingRequests::entered() {
  if (!entry_ || leaving_) return false;
  const Command entry = *std::exchange(entry_, std::nullopt);
  const auto* create = std::get_if<command::Create>(&entry);
  const auto* join = std::get_if<command::Join>(&entry);
  return (create != nullptr && create->ready) || (join != nullptr && join->ready);
}

bool PendingRequests::left() {
  return std::exchange(leaving_, false);
}

std::optional<Command> PendingRequests::answered() {
  if (questions_.empty()) return std::nullopt;
  Command question = std::move(questions_.front());
  questions_.pop_front();
  return question;
}

void PendingRequests::refused(const v1::Refusal& refusal) {
  using Request = v1::ClientMessage;
  switch (refusal.request()) {
    case Request::kListMatches:
    case Request::kListHistory:
    case Request::kListStandings:
    case Request::kFetchRecord: answered(); break;
    case Request::kLeave: leaving_ = false; break;
    case Request::KIND_NOT_SET:
    case Request::kCreateMatch:
    case Request::kJoinMatch:
    case Request::kWatchMatch: entry_.reset(); break;
    default: break;
  }
}

}  // namespace catfish::client
