pegs_room(match
    SOURCES
        bot.cpp
        dice_cup.cpp
    USES pegs_odds
)
