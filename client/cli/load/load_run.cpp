#include "client/cli/load/load_run.hpp"

#include <deque>

#include "common/os/clock.hpp"

namespace catfish::cli {
namespace {

using Part = LoadClient::Part;
using Stopwatch = std::chrono::steady_clock;

// More at once would overflow the server's accept queue, and measure TCP's retries.
constexpr std::size_t kEnteringAtOnce = 50;
constexpr Duration kKeepAliveInterval{500};

class LoadRun final : private LoadClient::Observer {
 public:
  LoadRun(const LoadPlan& plan, std::function<void(const char*)> announce)
      : plan_(plan),
        announce_(std::move(announce)),
        setting_{&loop_,        this,       &report_.counts, plan.address,
                 plan.password, plan.churn, plan.transport,  plan.rules},
        gone_(plan.matches),
        timer_(loop_, [this] { tick(); }) {
    for (std::size_t index = 0; index < players() + plan.spectators; ++index) {
      const Part part = index % 2 == 0 ? Part::Creates : Part::Joins;
      clients_.emplace_back(setting_, index, index < players() ? part : Part::Watches);
    }
  }
  virtual ~LoadRun() = default;

  LoadReport run() {
    announce_("seating players");
    for (std::size_t count = 0; count < kEnteringAtOnce; ++count) admit_next();
    tick();
    loop_.run();
    return report_;
  }

 private:
  std::size_t players() const { return 2 * plan_.matches; }
  bool is_measuring() const { return ends_at_ != kNever; }

  void admit_next() {
    if (next_ >= (dealt_ == plan_.matches ? clients_.size() : players())) return;
    clients_[next_].enter(watched_);
    next_ += next_ < players() ? 2U : 1U;
  }

  void on_entered(LoadClient& client, MatchId id) override {
    if (client.index() == 0) watched_ = id;
    if (client.part() == Part::Creates) clients_[client.index() + 1].enter(id);
    if (client.part() != Part::Watches) return;
    if (++watching_ == plan_.spectators) return start_measuring();
    admit_next();
  }

  void on_turn(LoadClient& client) override {
    if (is_measuring()) return play_in_time(client);
    if (++dealt_ < plan_.matches) return admit_next();
    started_at_ = Stopwatch::now();
    if (plan_.spectators == 0) return start_measuring();
    announce_("seating spectators");
    for (std::size_t count = 0; count < kEnteringAtOnce; ++count) admit_next();
  }

  void on_left(LoadClient& client) override {
    if (client.part() == Part::Watches) return;
    const std::size_t match = client.index() / 2;
    if (++gone_[match] % 2 == 0) clients_[2 * match].enter(0);
  }

  void on_gone(LoadClient& /*client*/) override {
    if (++quit_ == clients_.size()) loop_.stop();
  }

  void on_error(LoadClient& /*client*/, const std::string& what) override {
    if (report_.errors++ == 0) report_.first_error = what;
    if (!is_measuring()) loop_.stop();
  }

  void start_measuring() {
    report_.spectators_joined_in = Stopwatch::now() - started_at_;
    announce_("measuring");
    started_at_ = Stopwatch::now();
    ends_at_ = os::now() + plan_.length;
    timer_.fire_by(ends_at_);
    for (LoadClient& client : clients_) play_in_time(client);
  }

  void play_in_time(LoadClient& client) {
    if (plan_.delay == Duration::zero()) return client.play();
    due_.emplace_back(os::now() + plan_.delay, &client);
    timer_.fire_by(due_.front().first);
  }

  void tick() {
    const Time now = os::now();
    if (now >= ends_at_) {
      report_.measured = Stopwatch::now() - started_at_;
      announce_("done");
      // Hanging up without a Leave would leave every match paused in the lobby for a week.
      for (LoadClient& client : clients_) client.quit();
      return;
    }
    for (; !due_.empty() && due_.front().first <= now; due_.pop_front()) {
      due_.front().second->play();
    }
    if (now >= keep_alive_at_) {
      for (LoadClient& client : clients_) client.keep_alive(now);
      keep_alive_at_ = now + kKeepAliveInterval;
    }
    timer_.fire_by(
        std::min({keep_alive_at_, ends_at_, due_.empty() ? kNever : due_.front().first}));
  }

  LoadPlan plan_;
  std::function<void(const char*)> announce_;
  LoadReport report_;
  net::Loop loop_;
  LoadClient::Setting setting_;
  std::deque<LoadClient> clients_;
  std::vector<std::size_t> gone_;
  std::deque<std::pair<Time, LoadClient*>> due_;
  net::Timer timer_;
  std::size_t next_ = 0;
  std::size_t dealt_ = 0;
  std::size_t watching_ = 0;
  std::size_t quit_ = 0;
  MatchId watched_ = 0;
  Stopwatch::time_point started_at_;
  Time ends_at_ = kNever;
  Time keep_alive_at_;
};

}  // namespace

LoadReport run_load(const LoadPlan& plan, const std::function<void(const char*)>& announce) {
  return LoadRun(plan, announce).run();
}

}  // namespace catfish::cli
