#include "scenes/workshop/scene.hpp"

#include "scenes/app.hpp"
#include "scenes/common/artwork.hpp"
#include "ui/widgets.hpp"
#include "words/translate.hpp"

namespace pegs::scenes {

void WorkshopScene::compose(ui::Page& page) {
    put_table(page);
    ui::button(page,
               {"menu", words::tr("Menu"), {18, 14, 120, ui::theme::finger}, [this] { app_.open_menu(); }},
               {ui::ButtonKind::on_table, "back"});
}

} // namespace pegs::scenes
