// Read a number as people type it, and say whether it is the answer. Nothing here touches the page.

// After a number, these are arithmetic and no unit: "2 pi" is not 2.
const NOT_UNITS = /^(e|i|k|m|x|pi|π|ln|log|sqrt|squared|cubed|over|half|halves|thirds?|quarters?|\w+ths?|hundred|thousand|tausend|mil|mille|mio|mrd|bn|[mb]illi\w+|mill[oó]n\w*|[十百千万亿成分].*)$/u;
const UNITS_ALL_THE_SAME = /^(months?|births?|deaths?|paths?|lengths?|分钟?|千克|千米)$/u;

// Units that measure the same thing. The number for one of them is not the number for another.
const RIVAL_UNITS = [
  ["bits?|shannons?|比特", "nats?|奈特", "bytes?|octets?|字节", "hartleys?|哈特利"],
  ["ms|milliseconds?|毫秒", "secs?|seconds|sekunden|segundos|secondes|(?<!毫)秒", "mins|minutes?|minuten?|minutos?|分钟",
    "hrs?|hours?|stunden?|horas?|heures?|小时", "days?|tagen?|días?|jours?|天", "weeks?|wochen?|semanas?|semaines?",
    "months?|monaten?|meses|mois|个月", "years?|jahren?|años?|ans|年"],
  ["mm|毫米", "cm|厘米", "met(?:er|re)s?|(?<![毫厘千])米", "km|千米|公里", "inch(?:es)?", "feet", "miles?"],
  ["mg|毫克", "grams?|gramm", "kg|千克|公斤"],
  ["euros?|€", "dollars?|美元", "(?<!per |pour )cents?"],
].map((units) => units.map((unit) => new RegExp(`(?<![a-zà-ÿ])(?:${unit})(?![a-zà-ÿ])`, "i")));

// Could the typed unit be another than the one asked for? The first of `texts` that names one of its kind decides.
function hasOtherUnit(typed, texts) {
  return RIVAL_UNITS.some((units) => {
    const named = (text) => units.filter((unit) => unit.test(text));
    const given = named(typed), asked = texts.map(named).find((found) => found.length);
    return given.length && asked && given.join() !== asked.join();
  });
}

// The same number in ASCII, without its name, its brackets or its unit.
function plainSpelling(typed) {
  const text = typed
    .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2") // NFKC alone would turn 1¾ into 13/4, and 10² into 102
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC").toLowerCase()
    .replace(/[−‐-―ー]/g, "-").replace(/[⁄∕÷、]/g, "/").replace(/。/g, ".").replace(/\s+/g, " ")
    .replace(/^.*[=≈]|^ ?(~|about|约)|[$€£¥\u200b-\u200f]/g, "")
    .replace(/per ?cent$|prozent$|pour ?cent$|por ciento$/, "%")
    .trim().replace(/(?<=[^.])\.$/, "").replace(/^\((.*)\)$/, "$1").replace(/^([+-]) /, "$1")
    .replace(/(?<=[\d.,]) ?[x×*·⋅] ?10 ?(?:\^|\*\*) ?[({]?([+-]?\d+)[)}]?/g, "e$1")
    .replace(/(?<![\d.,])10 ?(?:\^|\*\*) ?[({]?([+-]?\d+)[)}]?/g, "1e$1");
  const [, number, unit] = text.match(/^(.*?[\d%]) ?(\p{L}[\p{L} /]*)$/u) ?? [];
  const isUnit = unit?.split(/[ /]/).every((word) => !NOT_UNITS.test(word) || UNITS_ALL_THE_SAME.test(word));
  return isUnit ? number : text;
}

// A decimal whose mark is `point`. Any other mark must stand between thousands.
function decimalOf(text, point) {
  const parts = text.match(new RegExp(`^(\\d*|[1-9]\\d{0,2}(?:[^\\d${point}e+-]\\d{2,3})*[^\\d${point}e+-]\\d{3})(?:[${point}](\\d*))?(?:e([+-]?\\d+))?$`));
  if (!parts || /[^\d., '’_e+-]/.test(text) || !(parts[1] || parts[2])) return null;
  const [, whole, fraction = "", power = 0] = parts;
  return { value: Number(`${whole.replace(/\D/g, "")}.${fraction}0e${power}`), places: fraction.length - power };
}

// A decimal, a percentage, a fraction or a mixed number. `places` says how finely it was typed.
function numberOf(text, point) {
  const [, sign, body, percent] = text.match(/^([+-]?)(.*?) ?(%?)$/);
  const [, whole, top, under, bottom] = body.match(/^(?:(\d+) )?([^ /]+) ?\/ ?(-?)([^/]+)$/) ?? [];
  let number = /^(∞|inf|infinity|infinite|无穷大?)$/.test(body) ? { value: Infinity, places: Infinity } : decimalOf(body, point);
  if (top) {
    const [a, b] = [decimalOf(top, point), decimalOf(bottom, point)];
    number = a && b?.value ? { value: (Number(whole ?? 0) + a.value / b.value) * (under ? -1 : 1), places: Infinity } : null;
  }
  return number && { value: (sign === "-" ? -1 : 1) * number.value / (percent ? 100 : 1), places: number.places + (percent ? 2 : 0) };
}

// What was typed: first as the page's language reads it, then as it may also have been meant.
function readings(typed, point) {
  const text = plainSpelling(typed.slice(0, 200));
  const spellings = text.endsWith("%") ? [text, text.slice(0, -1)] : [text];
  return spellings.flatMap((spelling) => [point, point === "," ? "." : ","].map((mark) => numberOf(spelling, mark))).filter(Boolean);
}

// Is `typed` the exact number, rounded to `places`? An exact half may go either way.
const roundsFrom = (typed, exact, places) =>
  Math.abs(typed.value - exact) <= 0.5 * 10 ** -places + 4 * Number.EPSILON * Math.abs(exact) && Number.isFinite(exact);

function hits(typed, [exact, rounded], digits) {
  [exact, rounded] = [Number(exact), Number(rounded)];
  // A half rounds away from zero, as it does on the page.
  const alike = Math.abs(typed.value - rounded) < 0.5 * 10 ** -digits * (Math.abs(typed.value) < Math.abs(rounded) ? 1 + 1e-9 : 1 - 1e-9);
  return typed.value === exact || alike || roundsFrom(typed, exact, Math.max(digits, Math.min(typed.places, digits + 9)));
}

// The verdict, and the index of each known mistake that gives the typed number. `texts` starts with the question.
function judged(typed, { answer, mistakes, digits, point }, texts = []) {
  const [first, ...others] = readings(typed, point);
  if (!first) return ["unread", []];
  if (hasOtherUnit(typed, texts)) return ["unit", []];
  if (hits(first, answer, digits)) return ["right", []];
  if (others.some((other) => hits(other, answer, digits))) return ["ambiguous", []];
  const made = mistakes.flatMap((mistake, index) => (hits(first, mistake, digits) ? [index] : []));
  const isRough = first.value && first.places < digits && roundsFrom(first, Number(answer[0]), Math.max(0, first.places));
  return [isRough && !made.length ? "rough" : "wrong", made];
}
