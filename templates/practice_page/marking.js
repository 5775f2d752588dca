// Looks an answer up. A verdict is a kind ("right", "wrong" or "unread") and some HTML, none of which was typed.

const UNLISTED = "It matches none of the mistakes listed for this part. Check each step";

function lookUpNumber(typed, [[least, most], mistakes, tolerances, feedback]) {
  if (!typed.trim()) return ["unread", "Type an answer first."];
  const values = readNumber(typed);
  if (!values.length) {
    return ["unread", "That could not be read. Type one number, such as −4.75, or a simple fraction, such as 19/4."];
  }
  const echo = value => (value === Number(typed) ? "" : ` (Read as ${String(Number(value.toPrecision(10))).replace("-", "−")}.)`);
  const right = values.find(value => least <= value && value <= most);
  if (right !== undefined) return ["right", echo(right)];
  for (const value of values) {
    const place = mistakes.findIndex((centre, at) => Math.abs(value - centre) <= tolerances[at]);
    if (place >= 0) return ["wrong", PIECES[feedback[place]] + echo(value)];
  }
  return ["wrong", `${UNLISTED}, and give all the decimals asked for.${echo(values[0])}`];
}

function lookUpSet(ticks, [key, mistakes]) {
  if (String(ticks) === String(key)) return ["right", ""];
  const mistake = mistakes.find(([picked]) => String(picked) === String(ticks));
  return ["wrong", mistake ? PIECES[mistake[1]] : `${UNLISTED}.`];
}

// The answer is the text typed, or the places of the boxes picked.
function lookUp(form, answer) {
  const table = JSON.parse(PIECES[form.dataset.lookup] ?? "null");
  if (typeof answer === "string") return lookUpNumber(answer, table);
  if (!answer.length) return ["unread", "Choose an answer first."];
  if (table) return lookUpSet(answer, table);
  const why = form.querySelectorAll(".choices small")[answer[0]];
  return why.matches(".right") ? ["right", ""] : ["wrong", why.innerHTML || `${UNLISTED}.`];
}
