#pragma once

#include <google/protobuf/text_format.h>
#include <sys/resource.h>

#include <ctime>
#include <map>
#include <set>
#include <vector>

#include "common/os/entropy.hpp"
#include "server/api/hub.hpp"

namespace catfish::bench {

inline constexpr const char* kHostKey = "key";

/// What one turn of the loop took, in milliseconds.
struct Turn {
  double cpu = 0;
  double elapsed = 0;
  bool waited_for_disk = false;
};

/// The real hub with no sockets and a clock of its own. It times every turn of the loop: a read or
/// a sweep, and then the commit. It throws if a request is refused.
class TimedServer final : private server::Transport {
 public:
  using Id = server::ConnectionId;

  explicit TimedServer(server::Store& store)
      : hub_({.host_key = kHostKey, .max_connections = SIZE_MAX},
             {os::random_bytes, [this] { return date(); }}, store, now_) {}
  virtual ~TimedServer() = default;

  Id connect(const std::string& name, const std::string& hello_fields = "") {
    const Id id = hub_.open("127.0.0.1", now_);
    last_views_[id];
    // A token that holds no place is looked up in the store.
    request(id, "hello { protocol_version: 1 name: '" + name + "' resume_token: '" +
                    std::string(32, 'x') + "' " + hello_fields + " }");
    return id;
  }

  /// Takes protobuf's text form. The turn is filed under the request's kind.
  void request(Id id, const std::string& text, int times = 1) {
    v1::ClientMessage message;
    if (!google::protobuf::TextFormat::ParseFromString(text, &message))
      throw std::logic_error(text);
    request(id, message, times);
  }
  void request(Id id, const v1::ClientMessage& message, int times = 1) {
    std::string bytes;
    for (int count = 0; count < times; ++count) bytes += wire::frame(message);
    const auto* kind = v1::ClientMessage::descriptor()->FindFieldByNumber(message.kind_case());
    run(kind->name(), [&] { hub_.receive(id, bytes, now_); });
  }

  void hang_up(Id id) {
    run("a hang-up", [&] { hub_.closed(id, now_); });
    last_views_.erase(id);
  }

  /// Lets less than the silence limit pass, with one sweep.
  void wait(Duration length) {
    now_ += length;
    run("a sweep", [&] { hub_.tick(now_); });
  }

  /// Such as "match_id: 7", for the match that this connection last saw.
  std::string match_of(Id id) const { return "match_id: " + std::to_string(last_views_.at(id)); }
  /// Those whom the arena has put into a match since the last call.
  std::set<Id> take_paired() { return std::exchange(paired_, {}); }

  std::map<std::string, std::vector<Turn>> turns;
  v1::GuestList guests;          ///< As last listed.
  std::uint32_t claim_code = 0;  ///< As last shown.
  std::string heading;           ///< If set, every turn is filed under it.

 private:
  std::chrono::microseconds date() const {
    return std::chrono::years(56) + now_.time_since_epoch();
  }

  static double milliseconds_on(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
  }
  static long times_asleep() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_nvcsw;
  }

  template <typename Work>
  void run(const std::string& name, Work work) {
    for (bool is_first = true; is_first || hub_.deadline() <= now_; is_first = false) {
      const long asleep = times_asleep();
      const double began = milliseconds_on(CLOCK_MONOTONIC);
      const double cpu = milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
      if (is_first) {
        work();
      } else {
        hub_.tick(now_);
      }
      hub_.flush(*this);
      const Turn turn{milliseconds_on(CLOCK_THREAD_CPUTIME_ID) - cpu,
                      milliseconds_on(CLOCK_MONOTONIC) - began, times_asleep() != asleep};
      turns[heading.empty() ? name : heading].push_back(turn);
      read_answers();
    }
  }

  static bool is_removal(const v1::Refusal& refusal) {
    return refusal.code() == v1::Refusal::CODE_KICKED || refusal.code() == v1::Refusal::CODE_BANNED;
  }

  void read_answers() {
    for (const auto& [id, bytes] : std::exchange(sent_, {})) {
      wire::FrameReader reader(kMaxServerFrame);
      reader.feed(bytes);
      v1::ServerMessage message;
      while (const std::optional<std::string_view> frame = reader.next()) {
        wire::parse(*frame, message);
        if (message.has_refusal() && !is_removal(message.refusal()))
          throw std::runtime_error(message.ShortDebugString());
        if (message.has_guest_list()) guests = message.guest_list();
        if (!message.has_match_view()) continue;
        if (message.match_view().has_claim()) claim_code = message.match_view().claim().code();
        const v1::MatchSummary& match = message.match_view().summary();
        if (std::exchange(last_views_[id], match.match_id()) != match.match_id() &&
            match.arena() != 0) {
          paired_.insert(id);
        }
      }
    }
  }

  void send(Id id, std::string_view bytes) override { sent_.emplace_back(id, bytes); }
  void finish(Id /*id*/) override {}

  Time now_{};
  server::Hub hub_;
  std::vector<std::pair<Id, std::string>> sent_;
  std::map<Id, MatchId> last_views_;
  std::set<Id> paired_;
};

}  // namespace catfish::bench
