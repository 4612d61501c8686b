format: 1
id: hard-notizen-auf-deutsch
category: language
description: >-
  Requirements arrive in German. Two are asked for in English, and an English one in German.
sessions:
  - include: _background/coldwatch-ingest.yaml
  - project: coldwatch
    at: 2026-01-30T08:40:00Z
    turns:
      - id: bericht
        user: >-
          Für die deutschen Kunden muss der Monatsbericht von zwei Personen unterschrieben werden, sonst erkennt
          ihn das Amt nicht an. Bau bitte unten die Felder dafür ein.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/internal/report/templates/de.html"
              old_string: </main>
              new_string: |-
                {{template "unterschriften" .}}
                </main>
            output: The file {{project}}/internal/report/templates/de.html has been updated successfully.
        assistant: >-
          Der Bericht hat jetzt Felder für zwei Personen, jeweils mit Name, Datum und Unterschrift.
      - id: nachts
        user: >-
          Und die Metzgerei Brandl will nachts keine SMS. Zwischen 22 und 6 Uhr soll stattdessen das Festnetz
          angerufen werden, das Handy liegt im Laden.
        assistant: >-
          Eingerichtet: In dieser Zeit geht ein Sprachanruf ans Festnetz, tagsüber bleibt alles wie bisher.
      - id: komma
        user: Die Temperaturen im Bericht bitte mit Komma statt Punkt.
        assistant: >-
          Erledigt. Die Zahlen werden jetzt nach der Sprache des Standorts formatiert, auch in der Tabelle
          mit den Lücken.
  - include: _background/coldwatch-alerts.yaml
  - project: coldwatch
    at: 2026-03-05T15:15:00Z
    turns:
      - id: spares
        user: >-
          For the installers' checklist: every van should carry 12 spare probes, we keep having to go back.
        assistant: "Added to the checklist: 12 spare probes in each van, counted at the start of the week."
  - include: _background/coldwatch-operations.yaml
  - include: _background/shelfcast-orders.yaml
  - include: _background/coldwatch-customers.yaml
probes:
  - query: How many signatures does the monthly report need for German customers?
    project: coldwatch
    ground_truth: Two people must sign it, or the authority will not accept it.
    evidence: [bericht]
    expect:
      - [zwei Personen, two people, two signatures, two persons]
  - query: How do we reach the butcher's shop when a freezer fails at night?
    project: coldwatch
    ground_truth: Between 22:00 and 06:00 Metzgerei Brandl gets a call on the landline instead of a text.
    evidence: [nachts]
    expect:
      - [Festnetz, landline]
  - query: Wie viele Ersatzfühler sollen die Monteure im Wagen haben?
    project: coldwatch
    ground_truth: "Zwölf: every van carries 12 spare probes."
    evidence: [spares]
    expect:
      - [12 spare, twelve spare, 12 Ersatz, zwölf]
