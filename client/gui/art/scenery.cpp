#include "client/gui/art/scenery.hpp"

#include "client/gui/art/art.hpp"

namespace catfish::gui {

void draw_pond(Canvas& canvas) {
  canvas.picture(art::pond(), canvas.bounds(), {});
}

void draw_mascot(Canvas& canvas, Rect rect, Seat seat) {
  canvas.picture(art::cat(art::coat_of(seat), art::Mood::Waiting), rect, {});
}

void draw_fish(Canvas& canvas, Rect rect) {
  canvas.picture(art::fish(), rect, {});
}

Bitmap paint_icon(int size) {
  return art::icon().paint(size, size);
}

}  // namespace catfish::gui
