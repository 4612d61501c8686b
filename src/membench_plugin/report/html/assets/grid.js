// The system-by-scenario grid: its filters, and opening a cell by hand or by address.

function startGrid(table) {
  const [filters, search, tag, count] = ["filters", "search", "tag", "count"].map((name) => document.getElementById(`grid-${name}`));
  const rows = [...table.tBodies[0].rows];

  function filter() {
    const left = filterRows(table, search.value, (row) => row.dataset.tags.includes(tag.value));
    count.value = `${left.toLocaleString("en")} of ${counted(rows.length, "scenario")}`;
  }

  function openAddress() {
    const wanted = new URLSearchParams(location.hash.slice(1));
    const index = rows.findIndex((row) => row.cells[0].firstChild.textContent === wanted.get("scenario"));
    if (index < 0) return;
    const probe = Number(wanted.get("probe")) - 1;
    const system = Math.max(0, data("shared").systems.indexOf(wanted.get("system")));
    openScenario(index, system, data(index).probes[probe] ? probe : 0);
  }

  navigable(table, openScenario);
  filters.addEventListener("input", filter);
  filters.hidden = false;
  addEventListener("hashchange", openAddress);
  filter();
  openAddress();
}

const grid = document.getElementById("grid");
if (grid) startGrid(grid);
