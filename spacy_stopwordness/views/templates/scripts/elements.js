// The report's scripts are joined into one. Users' text reaches the page only as text nodes and as values in charts.
"use strict";

let data;
const $ = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en");
const plural = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
const quoted = (text) => element("bdi", {}, `“${text}”`);
const joined = (lists, separator) => lists.flatMap((list, i) => (i ? [separator, ...list] : list));

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function press(button, within) {
  within.querySelector("[aria-pressed=true]")?.removeAttribute("aria-pressed");
  button?.setAttribute("aria-pressed", "true");
}

// However many children a list has, it is one stop for Tab. The arrow keys move inside it.
function oneTabStop(list, start = list.firstElementChild) {
  const rest = (child) => {
    for (const other of list.children) other.tabIndex = other === child ? 0 : -1;
  };
  rest(start);
  list.onkeydown = ({ key, target, altKey }) => {
    const { nextElementSibling: next, previousElementSibling: previous } = target;
    const moves = { ArrowDown: next, ArrowRight: next, ArrowUp: previous, ArrowLeft: previous };
    Object.assign(moves, { Home: list.firstElementChild, End: list.lastElementChild });
    if (altKey || !(key in moves)) return true;
    if (moves[key]) rest(moves[key]);
    moves[key]?.focus();
    return false;
  };
}

function afterTyping(input, act) {
  let timer;
  input.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(act, 200);
  };
}
