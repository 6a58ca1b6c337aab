#pragma once

/// What --help says below the flags of each command. The man page is made from that help.
namespace catfish::cli::notes {

inline constexpr const char* kProgram =
    R"(For the flags of a command, put --help after it.

The commands that talk to a server use TLS, and remember the server's key. If
the key has changed, they print both fingerprints and stop. A new server on this
computer may take over a port without that.

The manual's page "The command line" has the JSON keys and the file formats.)";

inline constexpr const char* kJudge =
    R"(A deal is two lines of cards. Each line is a hand, from its front card. Every
move lays the front card, also with --pick.

With --batch, put a blank line between deals. A bad deal is reported with its
line, and the others are still judged. With --check, the exit status is 1 if any
answer is wrong. --check can't go with --baskets.)";

inline constexpr const char* kDeal =
    R"(Each deal is two lines of ranks, as judge --batch reads them. The command fails
if a million shuffles in a row give games that are too long.)";

inline constexpr const char* kSimulate =
    R"(It prints the wins of each seat, the lengths of the games, and the longest deal.
A seed gives the same deals whoever plays them, and on any number of threads.
With a program, the games are played in order on one thread.

A PATH with no folder is looked for in the current folder, and then among the
system's commands. No shell is used, so a Windows batch file is refused. If
there are two programs, both get every --program-arg.)";

inline constexpr const char* kFingerprint = "It doesn't remember the key.";

inline constexpr const char* kBot =
    R"(The bot agrees to every pause and every change of game. If it loses its seat to
someone in the queue, it waits for its next turn. If it loses its connection, it
tries again for as long as the server holds its seat. A match that the bot opens
is locked only by --match-password.

It saves a record of each match that it plays. It fails if a record can't be
saved, if a deal fails the fair-deal check, or if it is kicked, banned or taken
out of the arena. In a read-only home folder it warns once and saves nothing.)";

inline constexpr const char* kWatch =
    R"(It saves a record of each match, as bot does. It fails if a record can't be
saved, or if the host kicks or bans it.)";

inline constexpr const char* kHistory =
    R"(A page has the 50 matches that ended last, and the top 50 of the standings. With
--json or --before, the matches are in order of falling id.

--csv arena gives the final standings of an arena that has ended, with every
entrant. --output follows a symbolic link and keeps a file's permissions. It
writes to a FIFO or a device, and never replaces one.

While the server can't write its store, the latest results are missing. The
command then fails, and writes no CSV.)";

inline constexpr const char* kHost =
    R"(It uses the key in the server's data folder. Without --data, that is the default
folder of catfish-server, or else the folder of a window that is hosting.

WHO is an id from who, or a name that only one person has. Add the tag if two
people share the name: "Ann #7F3A". ban, mute and rename also work on someone
who left in the last 10 minutes. An unknown WHO is bad usage, and a command that
is refused changes nothing.

The manual's page "The server" says what each control does.)";

inline constexpr const char* kVerify =
    R"(It fails if the result or the proof is wrong. A file that is not a record, or
that has a choice which its move did not offer, is bad input.)";

inline constexpr const char* kLoad =
    R"(It seats the players, and then has them play. The matches go into the server's
history and standings, and those still running at the end are resigned. With
--transport tls it accepts any key, and remembers none.)";

}  // namespace catfish::cli::notes
