#include "common/net/tls_session.hpp"

#include <openssl/err.h>

#include <array>
#include <utility>

namespace catfish::net {
namespace {

// Key updates and tickets cost far more than data does, and an honest peer sends few.
constexpr int kMostControlRecordsInARead = 8;

}  // namespace

TlsSession::TlsSession(SSL_CTX& context, Connection& output)
    : ssl_(SSL_new(&context)), output_(&output) {
  openssl::Owned<BIO> bio(BIO_new(bio_method()));
  openssl::require(ssl_ && bio);
  BIO_set_data(bio.get(), this);
  BIO_set_init(bio.get(), 1);
  BIO* both_ways = bio.release();
  SSL_set_bio(ssl_.get(), both_ways, both_ways);
  SSL_is_server(ssl_.get()) == 1 ? SSL_set_accept_state(ssl_.get())
                                 : SSL_set_connect_state(ssl_.get());
}

std::string_view TlsSession::shake_hands(std::string_view input) {
  input_ = input;
  ERR_clear_error();
  const int result = SSL_do_handshake(ssl_.get());
  if (result == 1) {
    state_ = State::Open;
  } else if (SSL_get_error(ssl_.get(), result) != SSL_ERROR_WANT_READ) {
    state_ = State::Ended;
  }
  return std::exchange(input_, {});
}

bool TlsSession::has_signed() const {
  char unused = 0;
  return SSL_get_finished(ssl_.get(), &unused, 0) > 0;
}

std::string TlsSession::decrypt(std::string_view input) {
  input_ = input;
  std::string plain;
  std::array<char, 512> piece{};
  int control_records = 0;
  while (state_ == State::Open && (!input_.empty() || SSL_pending(ssl_.get()) > 0)) {
    std::size_t size = 0;
    if (SSL_read_ex(ssl_.get(), piece.data(), piece.size(), &size) == 1) {
      plain.append(piece.data(), size);
    } else if (!SSL_want_read(ssl_.get()) || ++control_records > kMostControlRecordsInARead) {
      end();
    }
  }
  input_ = {};
  return plain;
}

void TlsSession::send(std::string_view plain) {
  if (state_ != State::Open || plain.empty()) return;
  std::size_t written = 0;
  if (SSL_write_ex(ssl_.get(), plain.data(), plain.size(), &written) != 1) end();
}

void TlsSession::say_goodbye() {
  if (state_ == State::Open) SSL_shutdown(ssl_.get());
  end();
}

void TlsSession::end() {
  if ((SSL_get_shutdown(ssl_.get()) & SSL_RECEIVED_SHUTDOWN) != 0) SSL_shutdown(ssl_.get());
  state_ = State::Ended;
  ERR_clear_error();
}

const BIO_METHOD* TlsSession::bio_method() {
  static const BIO_METHOD* const kMethod = [] {
    BIO_METHOD* made = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "catfish");
    openssl::require(made != nullptr);
    BIO_meth_set_read_ex(made, read_input);
    BIO_meth_set_write_ex(made, write_output);
    BIO_meth_set_ctrl(
        made, [](BIO*, int command, long, void*) { return command == BIO_CTRL_FLUSH ? 1L : 0L; });
    return made;
  }();
  return kMethod;
}

int TlsSession::read_input(BIO* bio, char* into, std::size_t room, std::size_t* size) {
  std::string_view& input = static_cast<TlsSession*>(BIO_get_data(bio))->input_;
  BIO_clear_retry_flags(bio);
  *size = input.copy(into, room);
  input.remove_prefix(*size);
  if (*size > 0) return 1;
  BIO_set_retry_read(bio);
  return 0;
}

int TlsSession::write_output(BIO* bio, const char* bytes, std::size_t size, std::size_t* written) {
  static_cast<TlsSession*>(BIO_get_data(bio))->output_->send({bytes, size});
  *written = size;
  return 1;
}

}  // namespace catfish::net
