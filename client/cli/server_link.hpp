#pragma once

#include <functional>
#include <stdexcept>

#include "client/io/session_thread.hpp"

/// How a command waits for a server: for one answer, or for a whole match.
namespace catfish::cli {

class ServerError : public std::runtime_error {
 public:
  ServerError(const client::Error& error, const net::Address& address);
  const client::Error& error() const { return error_; }

 private:
  client::Error error_;
};

/// A link for a command that asks a few questions and ends. It throws at the first error.
class QueryClient {
 public:
  explicit QueryClient(const client::ConnectOptions& options) : link_(options) {}

  template <typename Answer>
  Answer ask(const client::Command& question) {
    return std::get<Answer>(await(question, [](const client::Event& event) {
      return std::holds_alternative<Answer>(event);
    }));
  }
  /// As of the last answer.
  const client::State& state() const { return state_; }

 private:
  client::Event await(const client::Command& question, bool (*is_answer)(const client::Event&));

  client::SessionThread link_;
  client::State state_;
};

/// Hands each update to `take` until that returns false. After a lost link it waits for as long as
/// the server would hold a seat, and throws after that.
void follow_updates(client::SessionThread& link,
                    const std::function<bool(const client::Update&)>& take);

}  // namespace catfish::cli
