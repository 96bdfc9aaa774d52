name: Foundry check
description: Tell us what "Check this Foundry" found, even if everything passed.
title: "Foundry check: "
body:
  - type: textarea
    id: report
    attributes:
      label: The report
      description: In the table window, open Settings, press "Check this Foundry" and then "Copy the report".
      render: text
    validations:
      required: true
  - type: input
    id: host
    attributes:
      label: Where Foundry runs
      placeholder: Your own computer, a server, or a hosting service
  - type: textarea
    id: seen
    attributes:
      label: Anything else that looked wrong
      description: A screenshot helps, as does whatever you tried by hand.
