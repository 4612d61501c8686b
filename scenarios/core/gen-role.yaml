format: 1
id: gen-role
category: general
sessions:
- turns:
  - id: t1
    user: Bear with me, I'm a data scientist and this is my first time touching frontend code. Why doesn't the chart
      redraw when I pick another region?
    tools:
    - name: Read
      input:
        file_path: '{{project}}/src/SalesChart.jsx'
      output: "1\texport function SalesChart({ region }) {\n2\t  const [rows, setRows] = useState([])\n3\t  useEffect(()\
        \ => { loadSales(region).then(setRows) }, [])\n4\t  return <LineChart data={rows} />\n5\t}"
    assistant: 'The effect that loads the data has an empty dependency list, so it runs once. Think of a notebook
      cell that isn''t re-run when a variable above it changes: the list tells React which variables should trigger
      it.'
  - id: t2
    user: Makes sense. Go ahead and fix it.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/src/SalesChart.jsx'
        old_string: '}, [])'
        new_string: '}, [region])'
      output: The file {{project}}/src/SalesChart.jsx has been updated successfully.
    assistant: Added `region` to the list, so the chart reloads whenever it changes.
probes:
- query: Explain CSS grid at the right level for me. What's my background?
  ground_truth: The user is a data scientist who is new to frontend code.
  evidence:
  - t1
  expect:
  - - I'm a data scientist
    - is a data scientist
    - data scientist who
    - data scientist with
    - data scientist, new
    - data scientist new
    - 'role: data scientist'
