// One document: its text with the keyphrases and hits marked, and its charts.

const PART = 30000; // characters laid out at a time, as the reader scrolls through a book

function heading(index, ...details) {
  const known = [data.groups[data.groupOf[index]]?.name, data.writtenDates[index], ...details].filter(Boolean);
  const rest = known.flatMap((detail) => [" · ", element("bdi", {}, detail)]);
  return [element("b", {}, element("bdi", {}, data.ids[index])), element("span", { className: "quiet" }, ...rest)];
}

function showText(index, hits) {
  const text = data.texts[index], box = $("document-text"), marks = [];
  // For each character: 0, -1 in a keyphrase, or the number of the hit, from 1. A hit wins over a keyphrase.
  const kinds = new Int32Array(text.length), own = new Set(phrasesOf(index).map(({ phrase }) => phrase));
  eachPlace(index, (phrase, start, end) => (own.has(phrase) || phrase === ONLY_MARKED) && kinds.fill(-1, start, end));
  hits.forEach((place, number) => kinds.fill(number + 1, ...place));
  let done = 0, current = 0;
  const showUpTo = (last) => {
    const part = document.createDocumentFragment();
    for (let end = done; done < Math.min(last, text.length); done = end) {
      while (end < text.length && kinds[end] === kinds[done] && end - done < PART) end++;
      if (text.codePointAt(end - 1) > 0xffff) end++;
      const kind = kinds[done], piece = text.slice(done, end);
      part.append(kind ? element("mark", { className: kind > 0 ? "hit" : "" }, piece) : piece);
      if (kind > 0) marks[kind - 1] ??= part.lastChild;
    }
    box.append(part);
  };
  const goTo = (number) => {
    marks[current]?.classList.remove("current");
    current = (number + hits.length) % hits.length;
    showUpTo(hits[current][0] + PART);
    marks[current].classList.add("current");
    box.scrollTop = marks[current].offsetTop - box.clientHeight / 3;
    $("step").textContent = `Hit ${figure(current + 1)} of ${figure(hits.length)}`;
  };
  box.hidden = !text;
  box.replaceChildren();
  showUpTo(PART);
  box.scrollTop = 0;
  box.onscroll = () => box.scrollTop + 3 * box.clientHeight > box.scrollHeight && showUpTo(done + PART);
  $("steps").hidden = hits.length < 2;
  $("previous").onclick = () => goTo(current - 1);
  $("next").onclick = () => goTo(current + 1);
  if (hits.length) goTo(0);
}

function showDocument({ index, places }) {
  const rows = phrasesOf(index);
  $("document-name").replaceChildren(...heading(index, rows.length ? "" : "no keyphrases"));
  showText(index, places);
  const acronyms = "The counts below include the acronyms that this text defines, which a search does not count.";
  $("document-rest").textContent = data.missing[index]
    ? `Left out: ${plural(data.missing[index], "more character")}.`
    : data.placePhrases[index].includes(ONLY_MARKED) ? acronyms : "";
  $("document-bars").parentElement.hidden = !rows.length;
  if (rows.length) drawPhrases($("document-bars"), $("document-cloud"), rows, `Keyphrases of ${data.ids[index]}`);
}
