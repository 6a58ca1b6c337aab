#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "server/core/pairing.hpp"
#include "server/core/store.hpp"

namespace catfish::server {

struct ArenaTerms {
  Rules rules;
  std::uint32_t seconds = 0;
  std::uint32_t turn_seconds = 0;  ///< For start(), 0 picks one that suits the rules.
};

/// The server's timed tournament: none, one that is running, or the podium of the last.
/// It knows nothing of rooms and connections. Whatever throws Refused has changed nothing.
class Arena {
 public:
  /// Gets every change that must outlast a restart, in the call that makes it.
  using Save = std::function<void(const std::string& key, std::string value)>;

  /// Goes on from what was saved, with everyone Away. Values with other keys are ignored.
  Arena(const std::map<std::string, std::string>& stored, Save save);

  /// Throws Refused.
  void start(ArenaTerms terms, WallTime now);
  /// Ends a running one now, or takes a podium down. Throws Refused if there is neither.
  void end();
  /// Returns whether it ended, because its time was up.
  bool advance(WallTime now);
  /// Stops the clock and the pairing. It holds for an arena that is started later, too.
  void set_paused(bool paused, WallTime now);

  /// The coat and token replace those of an earlier entry by this person. They stay Playing if they
  /// are, and are otherwise Away. Throws Refused if none is running, or it is full.
  EntrantId enter(const Identity& identity, const std::string& token_hash,
                  std::optional<Coat> coat);
  /// Their points stay, and so does a match that they are in.
  void leave(EntrantId id);
  void rename(EntrantId id, const std::string& name);
  /// Someone who is not in is never Free.
  void set_presence(EntrantId id, Presence presence, WallTime now);
  Presence presence(EntrantId id) const { return queue_.presence(id); }
  /// A few pairs at most, so as not to hold up the loop.
  Pairings pair_some(WallTime now);
  /// For a match that the arena with this number paired. If it ended in that arena's time, this
  /// sets its `arena`, and gives points if it `counts`.
  void add_result(std::uint32_t paired_by, FinishedMatch& finished, WallTime now);

  /// It rises with each arena, and stays when the podium is taken down.
  std::uint32_t number() const { return number_; }
  bool is_running() const { return phase_ == Phase::Running; }
  /// Running, or with its podium up.
  bool is_shown() const { return phase_ != Phase::None; }
  const ArenaTerms& terms() const { return terms_; }
  const Entrants& entrants() const { return entrants_; }
  /// Rises whenever view() changes, other than by the passing of time.
  std::uint64_t version() const { return version_; }
  /// Without `you`, which Entrants::write_row() gives.
  v1::ArenaView view(WallTime now) const;

 private:
  enum class Phase : std::uint8_t { None, Running, Podium };

  void restore(const std::map<std::string, std::string>& stored);
  WallTime left(WallTime now) const;
  bool is_in_time(WallTime now) const { return is_running() && left(now) > WallTime(0); }
  EntrantId unused_id() const;
  void save_arena();
  void change(EntrantId id, Entrant entrant);

  Save save_;
  std::uint32_t number_ = 0;
  Phase phase_ = Phase::None;
  ArenaTerms terms_;
  WallTime ends_at_{};
  std::optional<WallTime> paused_at_;
  Entrants entrants_;
  PairingQueue queue_;
  std::uint64_t version_ = 0;
};

}  // namespace catfish::server
