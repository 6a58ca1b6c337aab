#include "client/gui/platform/native.hpp"

#include <windows.h>

// These need windows.h.
#include <commctrl.h>
#include <mmsystem.h>

#include <exception>
#include <utility>

#include "client/gui/base/translate.hpp"
#include "client/gui/platform/windows/clipboard.hpp"
#include "client/gui/platform/windows/frame.hpp"
#include "client/gui/platform/windows/input_method.hpp"
#include "client/gui/platform/windows/monitors.hpp"
#include "common/os/windows/win32.hpp"
#include "common/power/inhibitor.hpp"

namespace catfish::gui {
namespace {

constexpr UINT_PTR kDragTimer = 1;
constexpr UINT kDragFrameMilliseconds = 15;

/// Windows passes pointers as integers.
template <typename T, typename Integer>
T& pointed_to(Integer address) {
  return *reinterpret_cast<T*>(address);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

struct NativeWindow::State {
  State(HWND handle, Area least_inside)
      : window(handle), least(least_inside), frame(handle), input_method(handle) {}

  /// It gets each message before SFML does.
  static LRESULT CALLBACK receive(HWND window, UINT message, WPARAM word, LPARAM data,
                                  UINT_PTR /*id*/, DWORD_PTR state) {
    // Keys with Alt are the system's, such as the digits of a character's code. And SFML would
    // swallow Alt+Space, which opens the window's menu.
    if (message == WM_SYSKEYDOWN ||
        (message == WM_SYSCOMMAND && word == SC_KEYMENU && data == ' ')) {
      return DefWindowProcW(window, message, word, data);
    }
    pointed_to<State>(state).read(message, word, data);
    return DefSubclassProc(window, message, word, data);
  }

  void read(UINT message, WPARAM word, LPARAM data) {
    switch (message) {
      case WM_PAINT: events.exposed = true; break;
      case WM_WINDOWPOSCHANGED: events.placement_changed = true; break;
      case WM_GETMINMAXINFO:
        pointed_to<MINMAXINFO>(data).ptMinTrackSize = frame.size_around(least);
        break;
      case WM_DPICHANGED: frame.fit(pointed_to<const RECT>(data)); break;
      case WM_DISPLAYCHANGE: follow_monitors(); break;
      case WM_SETFOCUS:
      case WM_IME_STARTCOMPOSITION: input_method.move_to_caret(); break;
      case WM_KILLFOCUS: DestroyCaret(); break;
      case WM_ENTERSIZEMOVE:
      case WM_ENTERMENULOOP: SetTimer(window, kDragTimer, kDragFrameMilliseconds, nullptr); break;
      case WM_EXITSIZEMOVE:
      case WM_EXITMENULOOP: KillTimer(window, kDragTimer); break;
      case WM_TIMER:
        if (word == kDragTimer) run_drag_frame();
        break;
      default: break;
    }
  }

  void follow_monitors() const {
    RECT now{};
    GetWindowRect(window, &now);
    if (frame.is_full_screen()) frame.fit(now);
  }

  void run_drag_frame() {
    if (!drag_frame || failure) return;
    RECT inside{};
    GetClientRect(window, &inside);
    try {
      drag_frame(windows::area_of(inside));
    } catch (...) {
      // An exception must not pass through Windows, so poll() throws it.
      failure = std::current_exception();
    }
  }

  HWND window;
  Area least;
  windows::Frame frame;
  windows::InputMethod input_method;
  Events events;
  DragFrame drag_frame;
  std::exception_ptr failure;
  std::optional<power::Inhibitor> screen_on;
};

NativeWindow::NativeWindow(sf::WindowHandle window, const Placement& placement, Area least)
    : state_(std::make_unique<State>(window, least)) {
  SetWindowSubclass(window, State::receive, 0, reinterpret_cast<DWORD_PTR>(state_.get()));
  // Otherwise a sleep ends only at a tick of 15.6 ms, which halves the rate of frames.
  timeBeginPeriod(1);
  state_->frame.load_icons();
  state_->frame.resize_inside(placement.area);
  if (placement.maximised) ShowWindow(window, SW_MAXIMIZE);
  set_full_screen(placement.full_screen);
}

NativeWindow::~NativeWindow() {
  timeEndPeriod(1);
  RemoveWindowSubclass(state_->window, State::receive, 0);
}

NativeWindow::Events NativeWindow::poll() {
  if (state_->failure) std::rethrow_exception(state_->failure);
  return std::exchange(state_->events, {});
}

void NativeWindow::while_dragged(const DragFrame& run_frame) {
  state_->drag_frame = run_frame;
}

void NativeWindow::type_in(std::optional<Rect> field, Rect caret) {
  state_->input_method.type_in(field, caret);
}

bool NativeWindow::has_focus() const {
  return GetForegroundWindow() == state_->window && !is_minimised();
}

// Windows has no primary selection, so a middle click pastes nothing.
std::optional<std::string> NativeWindow::ask_for(Selection selection) {
  return selection == Selection::Copied ? windows::read_clipboard(state_->window) : std::nullopt;
}

void NativeWindow::offer(Selection selection, const std::string& text) {
  if (selection == Selection::Copied) windows::write_clipboard(state_->window, text);
}

void NativeWindow::set_title(const std::string& title) const {
  SetWindowTextW(state_->window, os::wide(title).c_str());
}

void NativeWindow::set_urgent(bool urgent) const {
  FLASHWINFO flash{.cbSize = sizeof flash, .hwnd = state_->window, .dwFlags = FLASHW_STOP};
  if (urgent) flash.dwFlags = FLASHW_TRAY | FLASHW_TIMERNOFG;
  FlashWindowEx(&flash);
}

bool NativeWindow::is_minimised() const {
  return IsIconic(state_->window) != FALSE;
}

bool NativeWindow::is_maximised() const {
  return IsZoomed(state_->window) != FALSE;
}

void NativeWindow::set_full_screen(bool full_screen) {
  state_->frame.set_full_screen(full_screen);
}

bool NativeWindow::is_full_screen() const {
  return state_->frame.is_full_screen();
}

// Windows never promises that the back buffer keeps its pixels.
bool NativeWindow::has_partial_swap() const {
  return false;
}

bool NativeWindow::swap_part(Area /*part*/, int /*window_height*/) const {
  return false;
}

void NativeWindow::keep_screen_on(bool on) {
  if (!on) {
    state_->screen_on.reset();
  } else if (!state_->screen_on) {
    state_->screen_on.emplace(power::IdleAction::BlankScreen, tr("A match is on the screen"));
  }
}

}  // namespace catfish::gui
