// Charts on the page, and as files.

const SAVED_WIDTH = 640;
const figures = new Map();

function embed(place, { chart, rows }, overrides) {
  const { $schema, ...spec } = structuredClone(data.charts[chart]);
  if (rows) spec.data.values = structuredClone(rows);
  return vegaEmbed(place, { ...spec, ...overrides }, { mode: "vega-lite", renderer: "svg", ast: true, actions: false, logLevel: vega.Error });
}

async function save(drawing, format) {
  const subtitle = [drawing.subtitle, data.title].filter(Boolean);
  const title = { text: drawing.title, subtitle, limit: SAVED_WIDTH - 24, offset: 12 };
  const { view, finalize } = await embed(element("div"), drawing, { title, width: SAVED_WIDTH, padding: 12 });
  const words = `${drawing.title} ${data.title}`.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  const name = [...words.join("-")].slice(0, 70).join("");
  element("a", { href: await view.toImageURL(format, format === "png" ? 2 : 1), download: `${name}.${format}` }).click();
  finalize();
}

// `drawing` has the chart's name, and may have other rows for it, and what to do when a row is chosen.
function fill(place, drawing, content) {
  const button = (format) => {
    const label = `Save as ${format.toUpperCase()}`;
    const onclick = () => save(drawing, format);
    return element("button", { className: "link", ariaLabel: `${label}: ${drawing.title}`, onclick }, label);
  };
  place.replaceChildren(content, element("div", { className: "saving" }, button("svg"), button("png")));
}

// Drawings in one place wait their turn, so that the last one asked for stays.
function draw(place, drawing) {
  if (!figures.has(place)) resizing.observe(place);
  const width = place.clientWidth;
  const done = Promise.resolve(figures.get(place)?.done).then(async (old) => {
    const canvas = element("div", { className: "drawing" });
    const result = await embed(canvas, drawing, { width });
    old?.finalize();
    fill(place, drawing, canvas);
    if (drawing.choose) offerRows(canvas, result.view, drawing.choose);
    return result;
  });
  figures.set(place, { drawing, width, done });
}

const resizing = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    const { drawing, width } = figures.get(target);
    if (target.clientWidth && target.clientWidth !== width) draw(target, drawing);
  }
});

function offerRows(canvas, view, choose) {
  view.addEventListener("click", (_, item) => item?.datum?.rank && choose(item.datum.rank - 1));
  const list = canvas.querySelector(".choices_marks");
  if (!list) return;
  list.setAttribute("role", "toolbar");
  [...list.children].forEach((row, index) => {
    const { text, shares, count } = row.__data__.datum;
    row.removeAttribute("aria-roledescription");
    row.setAttribute("role", "button");
    row.setAttribute("aria-label", `${text}, ${shares ?? plural(count, "time")}`);
    row.onkeydown = ({ key }) => {
      if (key !== "Enter" && key !== " ") return true;
      choose(index);
      return false;
    };
  });
  oneTabStop(list);
}

function drawCloud(place, drawing) {
  const scores = drawing.rows.map((row) => row.score), low = Math.min(...scores), range = Math.max(...scores) - low;
  const buttons = drawing.rows.map(({ text, score }, index) => {
    const style = `--weight: ${range ? Math.sqrt((score - low) / range) : 0.5}`;
    return element("button", { dir: "auto", style, onclick: () => drawing.choose(index) }, text);
  });
  buttons.sort((a, b) => a.textContent.localeCompare(b.textContent));
  const cloud = element("div", { className: "cloud", role: "toolbar", ariaLabel: drawing.title }, ...buttons);
  oneTabStop(cloud);
  fill(place, drawing, cloud);
}

// Bars and a cloud of the same phrases. Each row has the number of its `phrase`.
function drawPhrases(bars, cloud, rows, title) {
  const choose = (index) => openPhrase(rows[index]);
  draw(bars, { chart: "bars", rows, title, choose, subtitle: "Bars show scores, and numbers show occurrences" });
  drawCloud(cloud, { chart: "cloud", rows, title: `${title}, as a cloud`, choose });
}
