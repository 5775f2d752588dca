// Reads the pieces of HTML and JSON that only the script uses, and puts in those that a compact page leaves out.

async function decompressed(base64) {
  const bytes = Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

const stored = JSON.parse(document.getElementById("pieces").textContent);
const PIECES = typeof stored === "string" ? await decompressed(stored) : stored;

function putInPieces(section) {
  section.querySelectorAll("[data-piece]").forEach(standIn => (standIn.outerHTML = PIECES[standIn.dataset.piece]));
}
