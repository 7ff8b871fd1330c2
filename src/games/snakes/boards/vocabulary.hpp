#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace pegs::snakes {

/// What a word in a board file stands for, and its letter in a line's pattern.
enum class Term : char {
    number = 'n',
    numeral = 'q', ///< "four" or "l4": perhaps meant as a number, but not one.
    unknown = 'w',
    filler = '_',
    board = 'g',
    place = 'p',
    times = 'x',
    way = 'u', ///< "Up 12" may be a distance, where "up to 12" is not.
    ladder = 'L',
    snake = 'S',
    jump = 'J', ///< Of either kind.
    from = 'F', ///< The end that is usually written first has the capital, and the other the small letter.
    to = 'f',
    head = 'H',
    tail = 'h',
    bottom = 'B',
    top = 'b',
    size = 'z',
    columns = 'c',
    rows = 'r',
    total = 't',
    name = 'N',
    remark = 'R',
    setting = 'G', ///< Of the game and not of the board, so its numbers are never squares.
};

/// English, German, Spanish, French and Russian, in any case and with or without accents. A word with a "?"
/// is a filler when another word follows it, as "de" is in "número de casillas".
constexpr auto vocabulary = std::to_array<std::pair<Term, std::string_view>>({
    {Term::filler,
     "the an at on is are go goes lead leads and 's number num no nr id index type kind jump config "
     "settings positions list if you land lands der das dem den des ein eine einer und auf geht führt typ "
     "art nummer lfd el la los las una un y lleva tipo número nº n° le les l' d' une et mène allez nb "
     "и ведёт тип вид номер №"},
    {Term::board, "board grid field brett spielbrett spielfeld tablero plateau поле поля доска доски"},
    {Term::place, "square position pos point cell space tile feld casilla case клетка клетку клетке"},
    {Term::times, "x х"},
    {Term::way, "up? down? climb? climbs? hoch? runter? sube? baja? monte? descend? вперёд назад"},
    // "Back to 2" is a jump, but "back 2" is surely none.
    {Term::unknown, "back? forward? vor? zurück? avanza? retrocede? avance? recule?"},
    {Term::ladder, "ladder ladders l 🪜 leiter leitern escalera escaleras échelle échelles "
                   "лестница лестницы лестниц"},
    {Term::snake,
     "snake snakes chute chutes slide slides s 🐍 schlange schlangen rutsche rutschen serpiente "
     "serpientes tobogán toboganes serpent serpents toboggan toboggans змея змеи змей змейка змейки"},
    {Term::jump, "jumps links sprünge saltos sauts переходы"},
    {Term::from, "from start starts starting begin source src origin of? von vom anfang anfangs woher beginn "
                 "de? del? desde inicio inicial "
                 "origen salida du? depuis départ début от с? со? из? откуда начало начальная старт"},
    {Term::to, "to end ends ending finish destination dest dst target bis nach zu zum ende ziel wohin a? al? "
               "hasta hacia "
               "fin final destino llegada au? vers jusqu'à arrivée до на? в? куда конец конечная финиш"},
    {Term::head, "head heads mouth kopf cabeza tête голова"},
    {Term::tail, "tail tails schwanz cola queue хвост"},
    {Term::bottom, "bottom bottoms foot base unten fuß abajo pie bas pied низ подножие"},
    {Term::top, "top tops oben spitze arriba cima haut sommet верх вершина"},
    {Term::size,
     "size squares cells tiles spaces fields dimensions größe groesse felder feldern tamaño casillas "
     "taille cases размер клетки клеток"},
    {Term::columns, "columns cols ncols width spalten breite columnas ancho colonnes largeur столбцы "
                    "столбцов ширина"},
    {Term::rows,
     "rows nrows height zeilen reihen höhe hoehe filas alto lignes rangées hauteur строки строк ряды "
     "рядов высота"},
    {Term::total, "total count anzahl gesamt summe cantidad всего итого количество число"},
    {Term::name, "name title titel nombre? título nom titre название имя"},
    {Term::remark,
     "author by date version format note notes comment description created autor datum notiz "
     "kommentar fecha nota comentario auteur remarque commentaire автор дата версия примечание"},
    {Term::setting,
     "players ages years minutes dice die? spieler alter jahre würfel jugadores edad años dados "
     "joueurs âge ans игроки игроков игрока возраст лет кубики"},
    {Term::numeral,
     "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
     "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"},
});

} // namespace pegs::snakes
