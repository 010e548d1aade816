// The groups, the long texts, and the start.

function startGroups() {
  const label = ({ name, size }) => `${name} · ${plural(size, "document")}`;
  document.querySelectorAll(".group").forEach((panel, place) => {
    const select = panel.querySelector("select"), chart = panel.querySelector("figure");
    const showGroup = (number) => {
      const { name, rows } = data.groups[number];
      chart.hidden = !rows.length;
      panel.querySelector("p").hidden = !chart.hidden;
      const subtitle = "The share of its documents that have the phrase, against that of the other groups (thin bar)";
      const choose = (index) => openPhrase(rows[index], number);
      if (rows.length) draw(chart, { chart: "contrasts", rows, choose, subtitle, title: `What sets “${name}” apart` });
    };
    if (select) {
      select.append(...data.groups.map((group, number) => new Option(label(group), number, false, number === place)));
      select.onchange = () => showGroup(select.selectedIndex);
    } else {
      panel.querySelector("h3").append(element("bdi", {}, label(data.groups[place])));
    }
    showGroup(place);
  });
}

function showLongText() {
  const text = data.long[$("long-text").selectedIndex];
  const showWord = (index) => {
    const { word, boxes, count, fractality } = text.words[index];
    $("long-word").selectedIndex = index;
    draw($("boxes"), { chart: "boxes", rows: boxes, title: `How “${word}” clusters in ${text.id}` });
    $("fractality").textContent =
      `In this one form it occurs ${plural(count, "time")} in this text, inside hyphenated words too. ` +
      `Its degree of fractality, the gap between the two lines, is ${fractality}.`;
  };
  $("long-word").replaceChildren(...text.words.map(({ word }) => new Option(word)));
  $("long-word").onchange = () => showWord($("long-word").selectedIndex);
  $("long-note").textContent = text.note;
  const title = `Where the keywords of ${text.id} occur`;
  draw($("occurrences"), { chart: "occurrences", rows: text.occurrences, title, choose: showWord });
  showWord(0);
}

async function start() {
  await unpack();
  if (data.collection.length) drawPhrases($("bars"), $("cloud"), data.collection, "Keyphrases");
  startGroups();
  startDocuments();
  if (data.long.length) {
    $("long-text").append(...data.long.map(({ id }) => new Option(id)));
    $("long-text").onchange = showLongText;
    showLongText();
  }
  if (data.listed) startStopWords();
  await Promise.all([...figures.values()].map(({ done }) => done));
  $("status").hidden = true;
}

start().catch((error) => {
  $("status").textContent = `This report could not be opened. It may be damaged, or the browser may be too old. ${error}`;
});
