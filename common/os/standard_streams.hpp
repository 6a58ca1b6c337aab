#pragma once

namespace catfish::os {

/// If the program was started with stdin, stdout or stderr closed, keeps the next file or socket
/// from taking that number. Reading stdin or writing stdout still fails.
void hold_closed_standard_streams();

/// Throws FileError if anything printed so far was not written. If the reader of a pipe has gone,
/// the program ends quietly by SIGPIPE.
void flush_standard_output();

}  // namespace catfish::os
