# awk -v program=PATH -f manual-page.awk PAGE
# Prints a manual page, with its line ".\" OPTIONS" or ".\" COMMANDS" replaced by what --help says.

function roff(text) {
    gsub(/-/, "\\-", text)
    return text ~ /^[.']/ ? "\\&" text : text
}

# Fills entry[] with one item to an element, as "GROUP<tab>NAME<tab>TEXT", and returns how many there are.
function read_help(words, entry,    command, line, count, group, name) {
    command = "\"" program "\" " words " --help"
    while ((command | getline line) > 0) {
        if (line ~ /^[^ ].*:$/) {
            group = substr(line, 1, length(line) - 1)
        } else if (line ~ /^  [^ ]/) {
            name = line = substr(line, 3)
            sub(/  .*/, "", name)
            line = substr(line, length(name) + 1)
            sub(/^ +/, "", line)
            entry[++count] = group "\t" name "\t" roff(line)
        } else if (count && sub(/^ +/, "", line) && line != "") {
            entry[count] = entry[count] (entry[count] ~ /\t$/ ? "" : "\n.br\n") roff(line)
        }
    }
    if (close(command) != 0 || !count) {
        print "No help came from " command > "/dev/stderr"
        exit 1
    }
    return count
}

function print_item(item,    part) {
    split(item, part, "\t")
    sub(/^(game|file|board) /, "", part[2])
    print ".TP\n.B " roff(part[2]) "\n" part[3]
}

function print_options(    entry, count, i, part, group) {
    count = read_help("", entry)
    for (i = 1; i <= count; i++) {
        split(entry[i], part, "\t")
        if (part[1] != "Subcommands") {
            if (part[1] != group && part[1] !~ /^(Options|Positionals)$/) {
                print ".SS " part[1]
            }
            group = part[1]
            print_item(entry[i])
        }
    }
}

# Each command shows only the flags that the whole program does not share.
function print_commands(words,    entry, count, i, part, name) {
    count = read_help(words, entry)
    for (i = 1; i <= count; i++) {
        split(entry[i], part, "\t")
        if (part[1] == "Subcommands") {
            name = part[2]
            sub(/,.*/, "", name)
            print ".SS " words part[2] "\n" part[3] "."
            print_commands(words name " ")
        } else if (words == "") {
            shared[entry[i]] = 1
        } else if (!(entry[i] in shared)) {
            print_item(entry[i])
        }
    }
}

$0 == ".\\\" OPTIONS" { print_options(); next }
$0 == ".\\\" COMMANDS" { print_commands(""); next }
{ print }
