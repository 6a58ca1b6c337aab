#pragma once

#include "tests/bench/timed_server.hpp"

namespace catfish::bench {

/// A host and a crowd: every control, an arena and a big screen, timed by a TimedServer.
class ClassScript {
 public:
  using Id = TimedServer::Id;

  ClassScript(TimedServer& server, std::size_t people)
      : server_(&server),
        people_(people),
        host_(arrive("host", "host_key: '" + std::string(kHostKey) + "' ")) {}

  void run() {
    server_->heading.clear();
    for (std::size_t count = 0; count < people_; ++count) {
      const std::string name = "entrant " + std::to_string(count);
      crowd_.push_back(arrive(name));
      server_->request(crowd_.back(),
                       "identify { secret: '" + name + std::string(32 - name.size(), '.') + "' }");
    }
    pair_everyone();
    play_in_the_arena();
    use_the_controls();
    server_->heading = "the end of an arena";
    command("end_arena: true");
    for (const Id id : crowd_) server_->request(id, "leave {}");
    wait_a_second();
    command("end_arena: true");
    server_->heading.clear();
    server_->request(host_, "list_arenas {}");
    server_->request(host_, "fetch_arena {}");
    for (const Id id : crowd_) server_->hang_up(id);
    server_->hang_up(host_);
  }

  void reset_standings() {
    command("reset_standings: true");
    for (int count = 0; count < 5; ++count) wait_a_second();
    server_->hang_up(host_);
  }

 private:
  Id arrive(const std::string& name, std::string fields = "") {
    for (const std::string& feature : Features::all().names()) {
      fields += "features: '" + feature + "' ";
    }
    return server_->connect(name, fields);
  }
  void command(const std::string& text) {
    server_->request(host_, "host_command { " + text + " }");
  }
  void wait_a_second() {
    for (int sweep = 0; sweep < 4; ++sweep) server_->wait(Duration(250));
  }

  /// They enter during a pause, so that all are free at the same moment.
  void pair_everyone() {
    command("pause_all: true");
    command("start_arena { seconds: 600 }");
    for (const Id id : crowd_) server_->request(id, "enter_arena { on: true }");
    server_->heading = "the pairing of an arena";
    command("pause_all: false");
    wait_a_second();
    if (server_->take_paired().size() != people_) throw std::runtime_error("not all were paired");
    server_->heading.clear();
  }

  void play_in_the_arena() {
    for (const Id id : crowd_) server_->request(id, "ready {}");
    server_->request(host_, "follow_board { on: true }");
    server_->heading = "an arena's standings and board, to everyone";
    for (std::size_t index = 0; index < people_; index += 10) {
      server_->request(crowd_[index], "enter_arena { on: false }");
    }
    wait_a_second();
    server_->heading.clear();
  }

  void use_the_controls() {
    const Id victim = arrive("victim");
    const std::string guest = std::to_string(newest_guest());
    for (const std::string& control :
         {"mute: " + guest, "rename { guest_id: " + guest + " name: 'Ann' }", "kick: " + guest,
          "ban: " + guest}) {
      command(control);
    }
    server_->hang_up(victim);
    for (const char* control :
         {"pause_all: true", "pause_all: false", "announce: 'Five minutes left'", "announce: ''",
          "chat: CHAT_MODE_OFF", "chat: CHAT_MODE_TEXT", "lock_door: true", "lock_door: false",
          "password: 'tuna'", "password: ''", "text_on_screen: true"}) {
      command(control);
    }
  }

  /// It halves the range of ids, since turning every page would break the rate limit.
  std::uint64_t newest_guest() {
    const v1::GuestList& page = server_->guests;
    for (std::uint64_t low = 0, high = 1U << 30U;;) {
      const std::uint64_t middle = (low + high) / 2;
      server_->request(host_, "list_guests { after_id: " + std::to_string(middle) + " }");
      if (!page.guests().empty() && !page.more()) return page.guests().rbegin()->id();
      (page.more() ? low : high) = middle;
    }
  }

  TimedServer* server_;
  std::size_t people_;
  Id host_;
  std::vector<Id> crowd_;
};

}  // namespace catfish::bench
