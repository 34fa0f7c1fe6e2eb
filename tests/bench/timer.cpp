// Times one generated validator, and simdjson's parser on the same documents.
//
//   timer FILE [--seconds S] [--expect STATUS] [--errors COUNT] [--scratch] [--alone]
//
// Each document in FILE ends with a NUL. Prints the best time of a pass over all of them.
#include <schemac/schemac.h>
#include <simdjson.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <getopt.h>
#include <iostream>
#include <limits>
#include <string>
#include <vector>

extern "C" schemac_status timed_validate(const char *json, size_t size, schemac_context *context);

namespace {

struct settings {
    double seconds = 3;
    std::string expect = "valid";
    size_t errors = 0;
    bool scratch = false;
    bool alone = false;
};

[[noreturn]] void fail(const std::string &message) {
    std::cerr << "timer: " << message << '\n';
    std::exit(1);
}

settings read_options(int argc, char **argv) {
    static const option options[] = {
        {"seconds", required_argument, nullptr, 't'}, {"expect", required_argument, nullptr, 'x'},
        {"errors", required_argument, nullptr, 'e'},  {"scratch", no_argument, nullptr, 's'},
        {"alone", no_argument, nullptr, 'a'},         {}};
    settings chosen;
    for (int letter; (letter = getopt_long(argc, argv, "", options, nullptr)) != -1;) {
        switch (letter) {
        case 't':
            chosen.seconds = std::stod(optarg);
            break;
        case 'x':
            chosen.expect = optarg;
            break;
        case 'e':
            chosen.errors = std::stoul(optarg);
            break;
        case 's':
            chosen.scratch = true;
            break;
        case 'a':
            chosen.alone = true;
            break;
        default:
            fail("unknown option");
        }
    }
    return chosen;
}

std::vector<std::vector<char>> read_documents(const char *path) {
    std::vector<std::vector<char>> documents;
    std::ifstream file(path);
    for (std::string text; std::getline(file, text, '\0');) {
        documents.emplace_back(text.begin(), text.end());
    }
    if (documents.empty()) {
        fail(std::string("no documents in ") + path);
    }
    return documents;
}

// A turn lasts long enough to warm the caches again after the other side's turn.
template <typename Pass> double take_turn(const Pass &pass, double &best) {
    constexpr double least_turn = 0.01;
    double spent = 0;
    while (spent < least_turn) {
        const auto start = std::chrono::steady_clock::now();
        pass();
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
        best = std::min(best, took.count());
        spent += took.count();
    }
    return spent;
}

schemac_status status_named(const std::string &name) {
    for (const auto status : {SCHEMAC_OK, SCHEMAC_INVALID, SCHEMAC_MALFORMED, SCHEMAC_LIMIT}) {
        if (name == schemac_status_name(status)) {
            return status;
        }
    }
    fail("unknown status " + name);
}

} // namespace

int main(int argc, char **argv) {
    const settings chosen = read_options(argc, argv);
    const auto documents = read_documents(optind < argc ? argv[optind] : "");
    const schemac_status expected = status_named(chosen.expect);

    std::vector<simdjson::padded_string> padded;
    size_t largest = 0;
    for (const auto &document : documents) {
        padded.emplace_back(document.data(), document.size());
        largest = std::max(largest, document.size());
    }

    std::vector<char> scratch(chosen.scratch ? schemac_scratch_size(largest) : 0);
    std::vector<schemac_error> errors(chosen.errors);
    std::vector<char> text(chosen.errors * 1024);
    schemac_context room = {};
    room.scratch = scratch.data();
    room.scratch_size = scratch.size();
    if (chosen.errors > 0) {
        schemac_keep_errors(&room, errors.data(), errors.size(), text.data(), text.size());
    }
    schemac_context *context = chosen.scratch || chosen.errors > 0 ? &room : nullptr;

    const auto validate_all = [&] {
        for (const auto &document : documents) {
            const schemac_status status = timed_validate(document.data(), document.size(), context);
            if (status != expected) {
                fail("document " + std::to_string(&document - documents.data() + 1) + " is " +
                     schemac_status_name(status) + ", expected " + chosen.expect);
            }
        }
    };
    simdjson::dom::parser parser;
    const auto parse_all = [&] {
        for (const auto &document : padded) {
            if (parser.parse(document).error() != simdjson::SUCCESS) {
                fail("simdjson refuses a document");
            }
        }
    };

    double schemac = std::numeric_limits<double>::max();
    double parsing = schemac;
    constexpr int least_turns = 3; // the first also pays for fresh memory
    double spent = 0;
    for (int turn = 0; turn < least_turns || spent < chosen.seconds; turn++) {
        spent += take_turn(validate_all, schemac);
        spent += chosen.alone ? 0 : take_turn(parse_all, parsing);
    }
    std::cout << "{\"schemac\": " << schemac << ", \"simdjson\": " << parsing << "}\n";
}
