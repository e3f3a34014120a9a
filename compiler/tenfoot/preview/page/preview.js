// The server sends each part of the page as HTML that it has escaped. This joins the parts up.

const element = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
let chosenRoom = null;

function drawOnMaps() {
  const shades = new Map(all("[data-shade]").map((each) => [each.dataset.figures, each.dataset.shade]));
  for (const room of all("[data-room]")) {
    room.setAttribute("class", shades.get(room.dataset.room) ?? "");
    room.classList.toggle("chosen", room.dataset.room === chosenRoom);
  }
  for (const map of all("[data-level]")) {
    const lines = all("[data-line]").filter((each) => each.dataset.line === map.dataset.level);
    map.querySelector(".route").setAttribute("d", lines.map((each) => each.value).join(""));
  }
}

function showRoom() {
  const sections = [...element("book").contentDocument.querySelectorAll("section[id]")];
  const key = chosenRoom && sections.find((each) => decodeURIComponent(each.id) === `room-${chosenRoom}`);
  element("room").hidden = !key;
  if (!key) return;
  const figures = all("#runs [data-figures], #budgets [data-figures]").filter((each) => each.dataset.figures === chosenRoom);
  const list = document.createElement("dl");
  list.append(...figures.flatMap((each) => [...each.cloneNode(true).children]));
  element("room").querySelector("div").replaceChildren(...key.cloneNode(true).children, list);
}

function choose(room) {
  chosenRoom = room;
  drawOnMaps();
  showRoom();
}

function update(parts) {
  for (const [id, html] of Object.entries(parts)) {
    if (id !== "book") element(id).innerHTML = html;
    else if (element(id).src) element(id).contentWindow.location.reload(); // which keeps its place
    else element(id).src = "/book";
  }
  document.title = element("title").textContent;
  choose(chosenRoom);
}

element("book").addEventListener("load", showRoom);
element("room").querySelector("button").addEventListener("click", () => choose(null));
element("maps").addEventListener("click", (event) => choose(event.target.dataset.room ?? null));
element("maps").addEventListener("keydown", (event) => event.key === "Enter" && choose(event.target.dataset.room));

const changes = new EventSource("/changes");
changes.addEventListener("message", (event) => update(JSON.parse(event.data)));
changes.addEventListener("open", () => (element("offline").hidden = true));
changes.addEventListener("error", () => (element("offline").hidden = false));
