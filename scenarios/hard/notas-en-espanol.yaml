format: 1
id: hard-notas-en-espanol
category: language
description: A colleague works in Spanish. Two questions come in English and one in Spanish.
sessions:
  - include: _background/fernway-maps.yaml
  - project: fernway
    at: 2026-01-28T09:40:00Z
    turns:
      - id: tuteo
        user: >-
          Estoy revisando la traducción. En toda la aplicación hay que tutear al usuario, nada de «usted»,
          que suena a banco.
        tools:
          - name: Grep
            input:
              pattern: usted
              path: "{{project}}/locales/es.json"
              output_mode: content
            output: |-
              14:  "welcome": "¿Adónde quiere ir usted hoy?",
              88:  "confirmDelete": "¿Está usted seguro?",
        assistant: Corregidas las dos frases. A partir de ahora voy a tutear en todos los textos.
      - id: avisos
        user: >-
          Otra cosa: los avisos de aludes caducan a las 18 horas de publicarse. Pasado ese tiempo hay que
          ocultarlos, aunque no haya cobertura para bajar uno nuevo.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/src/conditions/avalanche.ts"
              old_string: return bulletin;
              new_string: "return ageInHours(bulletin) < 18 ? bulletin : null;"
            output: The file {{project}}/src/conditions/avalanche.ts has been updated successfully.
        assistant: >-
          Hecho. Un aviso con más de 18 horas ya no se muestra, y en su lugar aparece «Sin información reciente».
  - include: _background/tallybook-payments.yaml
  - include: _background/fernway-sync.yaml
  - project: fernway
    at: 2026-03-06T12:15:00Z
    turns:
      - id: refugios
        user: >-
          Los datos de los refugios nos los manda la federación cada jueves en una hoja de cálculo. No los
          edites a mano, que se pisan en la siguiente importación.
        assistant: >-
          Entendido. Añadí una nota al principio del archivo: se regenera cada jueves y las correcciones se
          piden a la federación.
      - id: ortografia
        user: Perfecto. Revisa también las tildes de la pantalla de ajustes.
        assistant: "Faltaban tres: «Batería», «Ubicación» y «Política de privacidad». Ya están corregidas."
  - include: _background/fernway-release.yaml
  - include: _background/fernway-planner.yaml
probes:
  - query: I'm adding Spanish strings for the new screen. Formal or informal address?
    project: fernway
    ground_truth: "Informal: always address the user as tú (tutear), never usted."
    evidence: [tuteo]
    expect:
      - [tutear, use tú, as tú, informal tú]
  - query: How long may we keep showing an avalanche bulletin when the phone is offline?
    project: fernway
    ground_truth: For 18 hours after it was published; then it is hidden.
    evidence: [avisos]
    expect:
      - [18 horas, 18 hours]
  - query: ¿Qué día llegan los datos nuevos de los refugios?
    project: fernway
    ground_truth: La federación los envía cada jueves (every Thursday).
    evidence: [refugios]
    expect:
      - [jueves, Thursday]
