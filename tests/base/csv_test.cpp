#include "base/csv.hpp"
#include "support/catch.hpp"

namespace pegs {
namespace {

std::string cell_for(const std::string& text) {
    const std::string file = csv_text({{"name"}, {{text}}});
    return file.substr(file.find('\n') + 1, file.size() - file.find('\n') - 2);
}

TEST_CASE("Figures are plain, with nothing before the first column's name") {
    CHECK(csv_text({{"a", "b", "c"}, {{std::int64_t{-3}, 0.25, {}}}}) == "a,b,c\n-3,0.25,\n");
}

TEST_CASE("Text stays text in a spreadsheet") {
    for (const std::string text :
         {"=1+1", "+1", "-x", "@SUM(A1)", " =A1", "007", "1/2", "1e5", "TRUE", "'quoted"}) {
        CHECK(cell_for(text) == '\'' + text);
    }
    CHECK(cell_for("\t=1+1") == "'=1+1");
    CHECK(cell_for("a,\"b\"") == "\"a,\"\"b\"\"\"");
    CHECK(cell_for("a;=1+1") == "\"a;=1+1\"");
    for (const std::string text : {"3rd class", "E", "Ee", ""}) {
        CHECK(cell_for(text) == text);
    }
}

TEST_CASE("A file with accents says that it is UTF-8") {
    CHECK(csv_text({{"name"}, {{std::string("Zoé")}}}) == "\xEF\xBB\xBFname\nZoé\n");
}

} // namespace
} // namespace pegs
