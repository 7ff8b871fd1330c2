#include "scenes/review/open_review.hpp"

#include "scenes/app.hpp"
#include "scenes/message_dialog.hpp"
#include "words/table.hpp"

namespace pegs::scenes {

template <DiceGame Game>
void open_review(App& app, Match<Game> finished) {
    app.open_dialog(std::make_unique<MessageDialog>(
        app, words::game_title(kind_of<Game>),
        words::tr_n("The game took {0} move.", "The game took {0} moves.", std::ssize(finished.moves()))));
}

template void open_review(App&, Match<snakes::Game>);
template void open_review(App&, Match<elimination::Game>);

} // namespace pegs::scenes
