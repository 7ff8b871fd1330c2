pegs_room(match
    SOURCES
        bot.cpp
        dice_cup.cpp
        review.cpp
    USES pegs_odds
)
