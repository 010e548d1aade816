// The search and its results. What is shown follows from one state, which the browser's history keeps.

const PAGE = 50; // results shown at a time
const CONTEXT = 70; // characters on each side of a hit
const FORMS = 30; // named at most
let state = { query: "", match: "forms", group: -1, phrase: undefined, result: 0 };
let results = [], searched;

function go(changes, { replace = false } = {}) {
  const next = { ...state, result: 0, typed: false, ...changes };
  history[replace ? "replaceState" : "pushState"](next, "");
  show(next);
}

function openPhrase({ text, phrase }, group = -1) {
  go({ query: text, phrase, group, match: "forms" });
  $("documents").scrollIntoView();
  $("results").firstChild?.focus({ preventScroll: true });
}

function show(next) {
  state = next;
  if (oneLine($("query").value) !== state.query) $("query").value = state.query;
  $("match").value = state.match;
  $("group").value = state.group;
  const asked = JSON.stringify([state.query, state.match, state.group, state.phrase]);
  if (asked !== searched) search();
  searched = asked;
  $("document").parentElement.hidden = !results.length;
  if (!results.length) return;
  while ($("results").childElementCount <= state.result) showMore();
  const button = $("results").children[state.result];
  press(button, $("results"));
  oneTabStop($("results"), button);
  showDocument(results[state.result]);
}

function search() {
  const { query, match, group } = state;
  const indexes = [...data.ids.keys()].filter((index) => group < 0 || data.groupOf[index] === group);
  const phrase = query && match === "forms" ? (state.phrase ?? phraseSpelled(query)) : undefined;
  const find = phrase === undefined ? matcher([query], match !== "part") : (index) => placesOf(index, phrase);
  const hits = query ? hitsIn(indexes, find) : indexes.map((index) => ({ index, places: [] }));
  const forms = phrase === undefined ? [] : tally(hits);
  const others = forms.length ? uncounted(indexes, phrase, forms) : [];

  const counted = new Set(hits.map(({ index }) => index)), lower = query.toLowerCase();
  const besides = others.filter(({ index }) => !counted.has(index)).map((hit) => ({ ...hit, isUncounted: true }));
  const found = new Set([...hits, ...besides].map(({ index }) => index));
  const isNamed = (index) => state.phrase === undefined && data.ids[index].toLowerCase().includes(lower);
  const named = indexes.filter((index) => !found.has(index) && isNamed(index)).map((index) => ({ index, places: [] }));
  const isExact = ({ index }) => data.ids[index].toLowerCase() === lower;
  hits.sort((a, b) => b.places.length - a.places.length);
  results = [...hits, ...besides, ...named].sort((a, b) => isExact(b) - isExact(a));

  const within = group < 0 ? "" : ` of the group “${data.groups[group].name}”`;
  $("found").textContent = [
    query ? `Found ${describeHits(hits, indexes.length)}${within}.` : `${plural(indexes.length, "document")}${within}.`,
    named.length ? `${plural(named.length, "other")} by name.` : "",
    query && data.isPartial ? "Only the part of the collection that this report holds is searched." : "",
  ].join(" ").trim();
  showForms(forms, Boolean(query) && match === "forms" && phrase === undefined);
  showUncounted(others, hits, besides, indexes.length);
  if ($("timeline")) showTimeline(hits, `${query ? `Documents with “${query}”` : "Documents"}${within}, by date`);
  $("results").replaceChildren();
  showMore();
  $("results").parentElement.scrollTop = 0;
}

const withCounts = (forms) => joined(forms.map(({ text, count }) => [quoted(text), ` ${figure(count)}`]), ", ");

function showForms(forms, isOnlyAsTyped) {
  const rest = forms.length > FORMS ? ` and ${plural(forms.length - FORMS, "other")}.` : ".";
  $("forms").replaceChildren(isOnlyAsTyped ? "It is no keyphrase, so only these exact words were sought." : "");
  if (forms.length) $("forms").append("Forms counted: ", ...withCounts(forms.slice(0, FORMS)), rest);
}

// With these, a reader can reconcile the count with that of a plain search for the forms.
function showUncounted(others, hits, besides, total) {
  $("uncounted").replaceChildren();
  if (!others.length) return;
  const times = plural(countPlaces(hits) + countPlaces(others), "time");
  $("uncounted").append(
    `Not counted: ${plural(countPlaces(others), "place")} where a form is negated, is in a longer word or in code, `,
    "or runs over a break, as in ",
    ...withCounts(tally(others, surroundings).slice(0, 3)),
    `. With them, it stands ${times} in ${figure(hits.length + besides.length)} of ${plural(total, "document")}.`,
    besides.length ? " The other documents end the results." : "",
  );
}

function showTimeline(hits, title) {
  const rows = hits.map(({ index }) => ({ date: data.dates[index] })).filter((row) => row.date);
  $("timeline").hidden = !rows.length;
  if (rows.length) draw($("timeline"), { chart: "timeline", rows, title });
}

function showMore() {
  const shown = $("results").childElementCount;
  $("results").append(...results.slice(shown, shown + PAGE).map((result, i) => resultButton(result, shown + i)));
  $("more").hidden = shown + PAGE >= results.length;
}

function context(text, [start, end]) {
  const from = Math.max(0, start - CONTEXT);
  const before = text.slice(from, start), after = text.slice(end, end + CONTEXT);
  return [
    from ? "… " + before.replace(/^\S{0,15}\s|^\p{Cs}/u, "") : before,
    element("mark", { className: "hit" }, text.slice(start, end)),
    end + CONTEXT < text.length ? after.replace(/\s\S{0,15}$|\p{Cs}$/u, "") + " …" : after,
  ];
}

function resultButton({ index, places, isUncounted }, result) {
  const detail = isUncounted ? "not counted" : places.length ? plural(places.length, "time") : state.query && "by name";
  const apart = places.find(([start]) => start > places[0][1] + CONTEXT);
  const lines = places.length
    ? [places[0], apart].filter(Boolean).map((place) => context(data.texts[index], place))
    : [[phrasesOf(index).slice(0, 4).map(({ text }) => text).join(" · ")]];
  const onclick = () => {
    go({ result });
    $("document-name").scrollIntoView({ block: $("document").offsetLeft > $("results").offsetLeft ? "nearest" : "start" });
    $("document-text").scrollIntoView({ block: "nearest" });
    $("document-text").focus({ preventScroll: true });
  };
  const contexts = lines.map((line) => element("span", { className: "context", dir: "auto" }, ...line));
  return element("button", { tabIndex: -1, onclick }, ...heading(index, detail), ...contexts);
}

function startDocuments() {
  $("group").append(...data.groups.map(({ name }, number) => new Option(name, number)));
  afterTyping($("query"), () => go({ query: oneLine($("query").value), phrase: undefined, typed: true }, { replace: state.typed }));
  $("match").onchange = () => go({ match: $("match").value });
  $("group").onchange = () => go({ group: Number($("group").value) });
  $("more").onclick = showMore;
  // A link to a section makes an entry with no state.
  window.onpopstate = (event) => (event.state ? show(event.state) : history.replaceState(state, ""));
  go({}, { replace: true });
}
