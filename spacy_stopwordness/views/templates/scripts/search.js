// Finding places in the texts. A keyphrase's places were found when the report was made; here they are only looked up.

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;
const LETTER = /[\p{L}\p{M}\p{N}]/u;
const oneLine = (text) => text.trim().replace(/\s+/g, " ");
const folded = (text) => oneLine(text).normalize("NFC").replace(/[’‘ʼ]/g, "'").replace(/İ/g, "i").toLowerCase();
let phrasesByForm;

function placesOf(index, phrase) {
  const places = [];
  if (data.placePhrases[index].includes(phrase)) {
    eachPlace(index, (other, start, end) => other === phrase && places.push([start, end]));
  }
  return places;
}

// The keyphrase of which this is a form, if there is one.
function phraseSpelled(query) {
  if (phrasesBySpelling.get(query) > ONLY_MARKED) return phrasesBySpelling.get(query);
  phrasesByForm ??= new Map(
    [...phrasesBySpelling].filter(([, phrase]) => phrase !== ONLY_MARKED).map(([text, phrase]) => [folded(text), phrase]),
  );
  return phrasesByForm.get(folded(query));
}

// Letter case, line breaks, the kind of apostrophe and Unicode composition do not matter.
function matcher(queries, whole) {
  const escaped = (form) =>
    form.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+").replace(/['’‘ʼ]/g, "['’‘ʼ]").replace(/[iİ]/g, "[iİ]");
  const forms = new Set(queries.flatMap((query) => [query, query.normalize("NFC"), query.normalize("NFD")]));
  const pattern = new RegExp([...forms].sort((a, b) => b.length - a.length).map(escaped).join("|"), "giu");
  const joins = (letter) => letter !== undefined && LETTER.test(letter) && !UNSPACED.test(letter);
  const cutsWord = (text, place) => joins(text[place - 1]) && joins(text[place]);
  return (index) => {
    const text = data.texts[index], found = [];
    for (const match of text.matchAll(pattern)) {
      const place = [match.index, match.index + match[0].length];
      if (!whole || !place.some((edge) => cutsWord(text, edge))) found.push(place);
    }
    return found;
  };
}

// Those of the documents in which `find` finds something.
function hitsIn(indexes, find) {
  return indexes.map((index) => ({ index, places: find(index) })).filter(({ places }) => places.length);
}

const countPlaces = (hits) => hits.reduce((sum, { places }) => sum + places.length, 0);

function describeHits(hits, total) {
  return `${plural(countPlaces(hits), "time")} in ${figure(hits.length)} of ${plural(total, "document")}`;
}

// The forms at these places, commonest first, each in its commonest letter case.
function tally(hits, read = (text, [start, end]) => text.slice(start, end)) {
  const spellings = new Map(), forms = new Map();
  for (const { index, places } of hits) {
    for (const spelling of places.map((place) => read(data.texts[index], place))) {
      spellings.set(spelling, (spellings.get(spelling) ?? 0) + 1);
    }
  }
  for (const [spelling, count] of [...spellings].sort((a, b) => b[1] - a[1])) {
    if (!forms.has(folded(spelling))) forms.set(folded(spelling), { text: oneLine(spelling), count: 0 });
    forms.get(folded(spelling)).count += count;
  }
  return [...forms.values()].sort((a, b) => b.count - a.count);
}

// Where a plain search for a keyphrase's forms finds more than the keyphrase: in "well-known", say, for "well".
function uncounted(indexes, phrase, forms) {
  const find = matcher(forms.map(({ text }) => text), true);
  return hitsIn(indexes, (index) => {
    const counted = placesOf(index, phrase);
    let next = 0;
    return find(index).filter(([start, end]) => {
      while (counted[next]?.[1] <= start) next++;
      return !(counted[next]?.[0] < end);
    });
  });
}

// The longer word that a place is in, or else the place with the words before it.
function surroundings(text, [start, end]) {
  const before = text.slice(Math.max(0, start - 24), start);
  const after = text.slice(end, end + 24).match(/^(\S*[\p{L}\p{M}\p{N}])?/u)[0];
  const attached = before.match(/([\p{L}\p{N}]\S*)?$/u)[0];
  return (attached || after ? attached : before.replace(start > 24 ? /^\S*\s+/ : /^/, "")) + text.slice(start, end) + after;
}
