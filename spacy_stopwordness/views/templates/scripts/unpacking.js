// Undoes what packing.py did to make the data small.

const ONLY_MARKED = -1; // the phrase of a place that is no hit
const phrasesBySpelling = new Map();

async function unpack() {
  const letters = atob($("data").textContent);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  data.texts.forEach((text, index) =>
    eachPlace(index, (code, start, end, place) => {
      const spelling = text.slice(start, end);
      if (code) phrasesBySpelling.set(spelling, code - 2);
      data.placePhrases[index][place] = phrasesBySpelling.get(spelling);
    }),
  );
}

// Calls back with (phrase, start, end, number) for each place of a keyphrase in a text, in order.
function eachPlace(index, visit) {
  const phrases = data.placePhrases[index], steps = data.placeSteps[index], lengths = data.placeLengths[index];
  for (let i = 0, start = 0; i < phrases.length; i++) visit(phrases[i], (start += steps[i]), start + lengths[i], i);
}

// A document's own keyphrases, best first.
function phrasesOf(index) {
  const places = [];
  eachPlace(index, (phrase, start, end) => places.push([phrase, data.texts[index].slice(start, end)]));
  return data.phrases[index].map((packed, rank) => {
    const [phrase, text] = Array.isArray(packed) ? packed : places[packed];
    return { phrase, text: oneLine(text), score: data.scores[index][rank], count: data.counts[index][rank] };
  });
}
