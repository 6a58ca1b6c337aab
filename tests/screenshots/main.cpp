// Draws every screen in both languages at four sizes: catfish-screenshots DIR [PART OF A NAME]

#include <filesystem>
#include <iostream>

#include "client/gui/platform/native.hpp"
#include "client/gui/platform/sfml_canvas.hpp"
#include "client/gui/platform/sfml_versions.hpp"
#include "tests/client/gui/support/examples.hpp"

namespace catfish::gui {
namespace {

void shoot(const ScreenExample& example, sf::RenderTexture& target, SfmlCanvas& canvas,
           const std::filesystem::path& file) {
  ScreenHarness harness;
  Driver driver(harness, canvas);
  example.arrange(harness, driver);
  canvas.begin_frame();
  harness.stack.show(canvas, harness.now);
  canvas.draw_all();
  target.display();
  if (!target.getTexture().copyToImage().saveToFile(file.string())) {
    throw std::runtime_error("cannot write " + file.string());
  }
  std::cout << file.string() << '\n';
}

void shoot_all(const std::filesystem::path& folder, const std::string& filter) {
  prepare_display();
  std::filesystem::create_directories(folder);
  for (const sf::Vector2u size :
       {sf::Vector2u(800, 600), {1280, 720}, {1920, 1080}, {3840, 2160}}) {
    sf::RenderTexture target;
    if (!sfml::resize(target, size)) throw std::runtime_error("cannot draw off screen");
    SfmlCanvas canvas(target);
    for (const Language language : {Language::English, Language::Chinese}) {
      set_language(language);
      const std::string suffix = "." + std::string(code_of(language)) + "." +
                                 std::to_string(size.x) + "x" + std::to_string(size.y) + ".png";
      for (const ScreenExample& example : all_examples()) {
        const std::string name = example.name + suffix;
        if (name.find(filter) != std::string::npos) shoot(example, target, canvas, folder / name);
      }
    }
  }
}

}  // namespace
}  // namespace catfish::gui

int main(int argc, char** argv) {
  try {
    if (argc < 2) throw std::runtime_error("usage: catfish-screenshots DIR [PART OF A NAME]");
    catfish::gui::shoot_all(argv[1], argc > 2 ? argv[2] : "");
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
