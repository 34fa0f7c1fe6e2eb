// Writes random patterns and texts with the verdicts of Node's RegExp, as cases.h describes them.
// Usage: node generate.js SEED PATTERN_COUNT FILE
"use strict";

const [seed, patternCount, file] = process.argv.slice(2);

let state = Number(seed);
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
const pick = (items) => items[below(items.length)];
const times = (count, make) => Array.from({ length: count }, make);

// Their properties are the same in every recent version of Unicode.
const CHARACTERS = [...'aaabbbcuxZ019_- ."/\\\\\n\t\u00a0\u2028éΩ山🐲'];
const SETS = String.raw`a a a b b c . . \d \D \w \W \s \S [ab] [^a] [a-c] [^] [] [\w-] [^\s"] [\d\\]
  \\ \. \/ " é 🐲 \n \cI \x61 \u0062 \u{1F432} \ud83d\udc32 [é-🐲] \p{L} \P{Ll} [\p{Lu}\p{Nd}]
  \p{sc=Greek} \p{Script_Extensions=Han} [^\p{Emoji_Presentation}b] \p{White_Space}`.split(/\s+/);
const SMALL_COUNTS = [[0, 1], [0, Infinity], [1, Infinity], [0, 0], [2, 2], [1, 2], [2, Infinity],
  [0, 4], [1, 5], [4, 4], [2, 6]];
const LARGE_COUNTS = [[0, Infinity], [1, Infinity], [0, 20], [1, 33], [17, 17], [18, Infinity],
  [5, 40], [33, 70], [0, 300]];

// A piece is the source of a pattern, a way to make a text that is likely to match it, and a weight
// that grows with the backtracking that it may cost Node.
const fixed = (source) => ({ source, sample: () => "", weight: 1 });
const weightOf = (pieces) => pieces.reduce((sum, piece) => sum + piece.weight, 1);

function set() {
  const source = pick(SETS);
  const test = new RegExp(source, "u");
  const members = CHARACTERS.filter((character) => test.test(character));
  const plain = members.filter((character) => /[\w .-]/.test(character));
  const sample = () => pick(below(12) && plain.length ? plain : members) ?? "";
  return { source, sample, weight: 1 };
}

function sequence(pieces) {
  return {
    source: pieces.map((piece) => piece.source).join(""),
    sample: () => pieces.map((piece) => piece.sample()).join(""),
    weight: weightOf(pieces),
  };
}

function group(opening, choices) {
  return {
    source: `${opening}${choices.map((choice) => choice.source).join("|")})`,
    sample: () => pick(choices).sample(),
    weight: weightOf(choices),
  };
}

function repeat(body, [least, most]) {
  const counts = least === most ? `{${least}}` : `{${least},${most === Infinity ? "" : most}}`;
  const mark = { "{0,1}": "?", "{0,}": "*", "{1,}": "+" }[counts] ?? counts;
  const highest = most === Infinity ? least + pick([3, 3, 40]) : most;
  const rounds = () => pick([least, highest, least + below(highest - least + 1)]);
  return {
    source: body.source + mark + (below(6) ? "" : "?"),
    sample: () => times(rounds(), body.sample).join(""),
    weight: body.weight * (least + 1),
  };
}

function lookaround(choices) {
  return { ...group(pick(["(?=", "(?!", "(?<=", "(?<!"]), choices), sample: () => "" };
}

const sometimes = (source) => fixed(below(3) ? source : "");

function term(depth) {
  const choice = () => sequence(times(below(4), () => term(depth - 1)));
  const choices = () => times(pick([1, 1, 2, 3]), choice);
  const roll = below(depth > 0 ? 16 : 9);
  if (roll === 0) {
    return fixed(pick(["^", "$", "\\b", "\\B"]));
  }
  if (roll >= 13) {
    return lookaround(choices());
  }
  const atom = roll < 9 ? set() : group(pick(["(", "(?:"]), choices());
  return below(5) < 2 ? repeat(atom, pick(SMALL_COUNTS)) : atom;
}

function anchored(terms, longest) {
  return { ...sequence([sometimes("^"), ...terms, sometimes("$")]), longest };
}

// Node backtracks, so deep patterns get short texts, and only flat patterns get long ones.
function deepPattern() {
  const terms = times(1 + below(4), () => term(below(3)));
  return weightOf(terms) > 70 ? deepPattern() : anchored(terms, 11);
}

function flatPattern() {
  const pair = () => group("(", [sequence([set(), set()])]);
  const long = () => repeat(below(4) ? set() : pair(), pick(LARGE_COUNTS));
  const short = () => (below(4) ? set() : lookaround([sequence([long(), sometimes("$")])]));
  const tail = [...times(below(2), short), ...times(below(2), long)];
  return anchored([...times(below(3), short), long(), ...tail], 320);
}

// Mostly broken, or right only by Annex B.
function jumble() {
  const parts = String.raw`a b 1 - - , . [ [ [^ ] ] ( (?: (?= (?<! (? ) ) { } {2} {1,2} {2,1} {,2}
    * + ? | ^ $ \- \_ \] \w \d \b \0 \01 \x6 \u006 \c \\`.split(/\s+/);
  return {
    source: times(1 + below(7), () => pick(parts)).join(""),
    sample: () => times(below(4), () => pick([..."ab12-,_{}[]\0\u0001\b"])).join(""),
    longest: 8,
  };
}

function textFor(pattern) {
  const text = [...pattern.sample()].slice(0, pattern.longest);
  for (let edits = below(3); edits > 0; edits--) {
    text.splice(below(text.length + 1), below(2), ...times(below(2), () => pick(CHARACTERS)));
  }
  return text.join("");
}

// As the contents of a JSON string, now and then with escapes that are not needed.
function spell(text) {
  const unit = (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const odds = pick([2, 20, 1e9, 1e9]);
  const spellOne = (character) =>
    below(odds) ? JSON.stringify(character).slice(1, -1) : character.split("").map(unit).join("");
  return [...text].map(spellOne).join("");
}

// The prefix keeps V8 from starting a match between the halves of a surrogate pair.
function compile(source, flags) {
  try {
    return new RegExp(`^[^]*?(?:${new RegExp(source, flags).source})`, flags);
  } catch {
    return null;
  }
}

function casesFor(pattern) {
  const strict = compile(pattern.source, "u");
  const regexp = strict ?? compile(pattern.source, "");
  const texts = times(regexp ? 30 : 0, () => textFor(pattern));
  return [
    (strict ? "P" : regexp ? "B" : "X") + spell(pattern.source),
    ...texts
      .filter((text) => strict || !text.includes("🐲"))
      .map((text) => Number(regexp.test(text)) + spell(text)),
  ];
}

const makers = [deepPattern, deepPattern, deepPattern, flatPattern, jumble];
const lines = times(Number(patternCount), () => casesFor(pick(makers)())).flat();
require("node:fs").writeFileSync(file, `${lines.join("\n")}\n`);
