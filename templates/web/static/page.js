// Every page works without this script, which adds only conveniences.
const form = document.querySelector("[data-saves]");

{% include "scripts/saving.js" %}

{% include "scripts/exam.js" %}

{% include "scripts/focus.js" %}

{% include "scripts/scrolling.js" %}
