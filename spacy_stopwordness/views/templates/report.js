// Users' text reaches the page only as text nodes and as the values of chart marks.

const PAGE = 50; // results shown at a time
const CONTEXT = 70; // characters on each side of a match
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;
const LETTER = /[\p{L}\p{M}\p{N}]/u;
const $ = (id) => document.getElementById(id);
const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const drawings = new Map();
let data;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function choose(button) {
  button.closest("section").querySelector("[aria-pressed=true]")?.removeAttribute("aria-pressed");
  button.setAttribute("aria-pressed", "true");
}

async function unpack() {
  const letters = atob($("data").textContent);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// Drawings in one place wait their turn, so that the last one asked for stays.
function draw(id, chart, rows, onClick) {
  const spec = structuredClone(data.charts[chart]);
  if (rows) spec.data.values = structuredClone(rows);
  const actions = { export: true, source: false, compiled: false, editor: false };
  const drawing = Promise.resolve(drawings.get(id)).then(async (old) => {
    old?.finalize();
    const result = await vegaEmbed($(id), spec, { renderer: "svg", ast: true, actions, scaleFactor: 2 });
    if (onClick) result.view.addEventListener("click", (_, item) => item?.datum && onClick(item.datum));
    return result;
  });
  drawings.set(id, drawing);
}

function showWords(id, rows) {
  const button = (row) => {
    const onclick = (event) => {
      choose(event.currentTarget);
      $("why").replaceChildren(element("b", {}, element("bdi", {}, row.word)), ": ", row.why);
    };
    return element("button", { dir: "auto", title: row.why, onclick }, row.word);
  };
  $(id).replaceChildren(...(rows.length ? rows.map(button) : ["None."]));
}

// Letter case, line breaks, the kind of apostrophe and Unicode composition do not matter.
function matcher(query, whole) {
  const escaped = (form) =>
    form.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+").replace(/['’‘ʼ]/g, "['’‘ʼ]").replace(/[iİ]/g, "[iİ]");
  const forms = new Set([query, query.normalize("NFC"), query.normalize("NFD")]);
  const pattern = new RegExp([...forms].map(escaped).join("|"), "giu");
  const joins = (letter) => letter !== undefined && LETTER.test(letter) && !UNSPACED.test(letter);
  const cutsWord = (text, place) => joins(text[place - 1]) && joins(text[place]);
  return (text) => {
    const found = [];
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(text)); ) {
      const place = [match.index, pattern.lastIndex];
      if (!whole || !place.some((edge) => cutsWord(text, edge))) found.push(place);
    }
    return found;
  };
}

// The index also knows documents that have a keyphrase in another form, or in a part that was left out.
function findDocuments(query) {
  if (!query) return data.ids.map((_, index) => ({ index, matches: [], has: true }));
  const find = matcher(query, $("whole").checked);
  const lower = query.toLowerCase();
  const holders = new Set(data.holders[data.collection.findIndex(({ text }) => text.toLowerCase() === lower)]);
  const isKeyphrase = (index) => data.phrases[index].some(([text]) => text.toLowerCase() === lower);
  const results = [];
  data.texts.forEach((text, index) => {
    const matches = find(text);
    const has = matches.length > 0 || holders.has(index) || (data.missing[index] > 0 && isKeyphrase(index));
    if (has || data.ids[index].toLowerCase().includes(lower)) results.push({ index, matches, has });
  });
  const named = (result) => data.ids[result.index].toLowerCase() === lower;
  return results.sort((a, b) => named(b) - named(a) || b.matches.length - a.matches.length || b.has - a.has);
}

function context(text, [start, end]) {
  const from = Math.max(0, start - CONTEXT);
  const before = text.slice(from, start), after = text.slice(end, end + CONTEXT);
  const parts = [
    from ? "… " + before.replace(/^\S{0,15}\s|^\p{Cs}/u, "") : before,
    element("mark", { className: "hit" }, text.slice(start, end)),
    end + CONTEXT < text.length ? after.replace(/\s\S{0,15}$|\p{Cs}$/u, "") + " …" : after,
  ];
  return element("span", { className: "context", dir: "auto" }, ...parts);
}

function heading(index, ...details) {
  const known = [data.writtenDates[index], ...details].filter(Boolean);
  const rest = known.flatMap((detail) => [" · ", element("bdi", {}, detail)]);
  return [element("b", {}, element("bdi", {}, data.ids[index])), element("span", { className: "quiet" }, ...rest)];
}

function resultButton(result, query) {
  const { index, matches, has } = result;
  const elsewhere = data.missing[index] ? "in another form, or in the part left out" : "in another form";
  const detail = matches.length ? plural(matches.length, "time") : query && (has ? elsewhere : "by name");
  const phrases = data.phrases[index].slice(0, 4).map(([text]) => text).join(" · ");
  const lines = matches.length
    ? matches.slice(0, 2).map((match) => context(data.texts[index], match))
    : [element("span", { className: "context", dir: "auto" }, phrases)];
  const button = element("button", {}, ...heading(index, detail), ...lines);
  button.onclick = () => {
    choose(button);
    showDocument(result);
  };
  return button;
}

function search() {
  const query = $("query").value.trim().replace(/\s+/g, " ");
  const results = findDocuments(query);
  const holders = results.filter((result) => result.has);
  const byName = results.length > holders.length ? ` ${plural(results.length - holders.length, "other")} by name.` : "";
  const partial = data.missing.some(Boolean) ? " Only the start of the longest texts is searched." : "";
  $("found").textContent = query
    ? `Found in ${holders.length.toLocaleString("en")} of ${plural(data.ids.length, "document")}.${byName}${partial}`
    : `${plural(results.length, "document")}.`;
  if ($("timeline")) {
    const dated = holders.map(({ index }) => ({ date: data.dates[index] })).filter((row) => row.date);
    $("timeline").hidden = !dated.length;
    if (dated.length) draw("timeline", "timeline", dated);
  }
  $("document").parentElement.hidden = !results.length;
  $("results").replaceChildren();
  $("more").onclick = () => {
    const shown = $("results").childElementCount;
    $("results").append(...results.slice(shown, shown + PAGE).map((result) => resultButton(result, query)));
    $("more").hidden = shown + PAGE >= results.length;
  };
  $("more").onclick();
  $("results").parentElement.scrollTop = 0;
  $("results").firstChild?.click();
}

function searchFor({ text }) {
  $("query").value = text;
  search();
  $("documents").scrollIntoView();
}

// Marks count code points, as Python does, while matches count UTF-16 units.
function keyphrasePlaces(index) {
  const text = data.texts[index], edges = [];
  let place = 0;
  for (let steps of data.marks[index]) {
    while (steps--) place += text.codePointAt(place) > 0xffff ? 2 : 1;
    edges.push(place);
  }
  return edges.flatMap((edge, i) => (i % 2 ? [] : [[edge, edges[i + 1]]]));
}

// A match wins over the keyphrases that it overlaps. A book is laid out a part at a time, as the reader scrolls.
function showText(index, matches) {
  const text = data.texts[index], box = $("document-text"), PART = 30000;
  const kinds = new Uint8Array(text.length);
  for (const place of keyphrasePlaces(index)) kinds.fill(1, ...place);
  for (const place of matches) kinds.fill(2, ...place);
  const first = matches.length ? matches[0][0] : 0;
  let done = 0;
  const showUpTo = (last) => {
    const part = document.createDocumentFragment();
    for (let end = done; done < Math.min(last, text.length); done = end) {
      while (end < text.length && kinds[end] === kinds[done] && end - done < PART) end++;
      if (text.codePointAt(end - 1) > 0xffff) end++;
      const piece = text.slice(done, end);
      part.append(kinds[done] ? element("mark", { className: kinds[done] === 2 ? "hit" : "" }, piece) : piece);
    }
    box.append(part);
  };
  box.replaceChildren();
  showUpTo(first + PART);
  box.onscroll = () => box.scrollTop + 3 * box.clientHeight > box.scrollHeight && showUpTo(done + PART);
  const hit = box.querySelector(".hit");
  box.scrollTop = hit ? hit.offsetTop - box.offsetTop - box.clientHeight / 3 : 0;
  box.hidden = !text;
}

function showDocument({ index, matches }) {
  const rows = data.phrases[index].map(([text, score, count]) => ({ text, score, count }));
  $("document-name").replaceChildren(...heading(index, rows.length ? "" : "no keyphrases"));
  $("document-bars").parentElement.hidden = !rows.length;
  draw("document-bars", "bars", rows, searchFor);
  draw("document-cloud", "smallCloud", rows.slice(0, 15), searchFor);
  $("document-text").hidden = false;
  showText(index, matches);
  $("document-rest").textContent = data.missing[index] ? `Left out: ${plural(data.missing[index], "more character")}.` : "";
}

function showLongText() {
  const text = data.long[$("long-text").selectedIndex];
  const showWord = () => {
    const { boxes, count, fractality } = text.words[$("long-word").selectedIndex];
    draw("boxes", "boxes", boxes);
    $("fractality").textContent =
      `It occurs ${plural(count, "time")}. Its degree of fractality, the gap between the two lines, is ${fractality}.`;
  };
  $("long-word").replaceChildren(...text.words.map(({ word }) => new Option(word)));
  $("long-word").onchange = showWord;
  $("long-note").textContent = text.note;
  draw("occurrences", "occurrences", text.occurrences, ({ rank }) => {
    $("long-word").selectedIndex = rank - 1;
    showWord();
  });
  showWord();
}

async function start() {
  data = await unpack();
  if (data.listed) {
    draw("curve", "curve");
    draw("close-up", "closeUp");
    showWords("listed", data.listed);
    showWords("beyond", data.beyond);
  }
  if (data.collection.length) {
    draw("bars", "bars", null, searchFor);
    draw("cloud", "cloud", null, searchFor);
  } else {
    $("keyphrases").querySelector("p").textContent = "These texts have no keyphrases.";
  }
  let typing;
  $("query").oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(search, 200);
  };
  $("whole").onchange = search;
  search();
  if (data.long.length) {
    $("long-text").append(...data.long.map(({ id }) => new Option(id)));
    $("long-text").onchange = showLongText;
    showLongText();
  }
  await Promise.all(drawings.values());
  $("status").hidden = true;
}

start().catch((error) => {
  $("status").textContent = `This report could not be opened. It may be damaged, or the browser may be too old. ${error}`;
});
