// Why a word is on the stop list, or is not.

const plainLetters = (word) => word.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "").replace(/ı/g, "i");
let reasons;

// The word as the list spells it, and its reason. Only if nothing else fits do accents not matter.
function reasonFor(typed) {
  reasons ??= new Map(data.reasons.flatMap(([reason, words]) => words.map((word) => [word, reason])));
  const plain = plainLetters(typed);
  const word = reasons.has(typed) ? typed : [...reasons.keys()].find((known) => plainLetters(known) === plain);
  return word && [element("b", {}, element("bdi", {}, word)), ": ", reasons.get(word)];
}

// A line for what was typed, and one for each of its words if it has several.
function explain(typed, split = true) {
  const known = reasonFor(folded(typed));
  if (known) return [known];
  const hits = hitsIn([...data.texts.keys()], matcher([typed], true));
  const where = data.isPartial ? "the texts that this report holds" : "these texts";
  const count = hits.length ? `It occurs ${describeHits(hits, data.texts.length)}.` : `It does not occur in ${where}.`;
  const line = (verdict) => [element("b", {}, element("bdi", {}, typed)), `: ${count} ${verdict}`];
  if (!/\p{L}/u.test(typed)) return [line(data.sentences.noLetter)];
  const parts = new Map(data.contractions).get(folded(typed)) ?? typed.match(/['’]?[\p{L}\p{M}\p{N}]+/gu);
  if (!split || parts.length < 2) return [line("It is not on the list.")];
  return [line(data.sentences.several), ...parts.slice(0, 8).flatMap((part) => explain(part, false))];
}

function lookUp(button) {
  const typed = oneLine($("word").value);
  press(button, $("stop-words"));
  if (typed) $("why").replaceChildren(...joined(explain(typed), "\n"));
}

function showWords(list, words) {
  const onclick = ({ currentTarget }) => {
    $("word").value = currentTarget.textContent;
    lookUp(currentTarget);
    $("why").scrollIntoView({ block: "nearest" });
  };
  list.replaceChildren(...(words.length ? words.map((word) => element("button", { dir: "auto", onclick }, word)) : ["None."]));
  oneTabStop(list);
}

function startStopWords() {
  showWords($("listed"), data.listed);
  showWords($("beyond"), data.beyond);
  afterTyping($("word"), () => lookUp());
  draw($("curve"), { chart: "curve", title: "Stop word scores" });
  draw($("close-up"), { chart: "closeUp", title: "Stop word scores around the cut" });
}
