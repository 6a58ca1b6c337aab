#include "client/gui/platform/x11/partial_swap.hpp"

#include <string_view>

// This comes last, because Xlib defines macros such as None.
#include <GL/glx.h>

namespace catfish::gui::x11 {
namespace {

template <typename Function>
Function glx_function(const char* name) {
  return reinterpret_cast<Function>(glXGetProcAddressARB(reinterpret_cast<const GLubyte*>(name)));
}

bool has_glx_extension(std::string_view name) {
  const char* names = glXQueryExtensionsString(display(), XDefaultScreen(display()));
  return names != nullptr && std::string_view(names).find(name) != std::string_view::npos;
}

}  // namespace

bool has_partial_swap() {
  if (!has_glx_extension("GLX_MESA_copy_sub_buffer")) return false;
  if (!has_glx_extension("GLX_MESA_query_renderer")) return false;
  const auto query =
      glx_function<PFNGLXQUERYCURRENTRENDERERINTEGERMESAPROC>("glXQueryCurrentRendererIntegerMESA");
  unsigned accelerated = 1;
  return query(GLX_RENDERER_ACCELERATED_MESA, &accelerated) != False && accelerated == 0;
}

bool swap_part(Window window, Area part, int window_height) {
  // Every resize exposes the window. Mesa may have shrunk its buffer already, and would read
  // outside it.
  XSync(display(), False);
  if (XEvent event{}; XCheckTypedWindowEvent(display(), window, Expose, &event) != False) {
    return false;
  }
  static const auto kCopy = glx_function<PFNGLXCOPYSUBBUFFERMESAPROC>("glXCopySubBufferMESA");
  kCopy(glXGetCurrentDisplay(), glXGetCurrentDrawable(), part.x,
        window_height - part.y - part.height, part.width, part.height);
  return true;
}

}  // namespace catfish::gui::x11
