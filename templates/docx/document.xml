<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# Questions and answers alike: booklets of elements, each booklet a section with its own footer and page numbers. #}
{% import "blocks.xml" as blocks with context %}
{% set row, bold, aside, tab = blocks.row, blocks.bold, blocks.aside, blocks.tab %}
{% set unindented = {"left": 0, "keep": false} %}
{% macro masthead(it) %}
{{ word_paragraph(prose(it.title), "Title") }}
{% for line in it.lines %}{{ word_paragraph(prose(line), after=0.2) }}{% endfor %}
{% set rule = border("bottom", 10, "000000", 6) %}
{{ word_paragraph(words(it.mark, aside), borders="" if it.fields else rule, after=0.6) }}
{% if it.fields %}
{% set underline %}<w:u w:val="single"/>{% endset %}
{% set content %}{% for name, value, length in it.fields %}{{ words(name ~ "\u00a0\u00a0") }}{{ prose(value, underline) if value else words("_" * (2 * length)|int) }}{{ words("\u00a0" * 5 ~ " ") }}{% endfor %}{% endset %}
{{ word_paragraph(content, borders=rule, before=1.1, after=0.8) }}
{% endif %}
{% endmacro %}

{% macro formulas(it) %}
{% set content %}{% for label, line in it.lines %}{{ prose(line) }}{{ words("\u00a0\u00a0") }}{{ prose(label, aside) }}{{ words("\u00a0" * 6 ~ " ") }}{% endfor %}<w:r><w:br/></w:r>{{ prose(it.legend, aside) }}{% endset %}
{{ word_paragraph(content, borders=border("top", space=5) + border("left", space=5) + border("bottom", space=5) + border("right", space=5), left=0.5, right=0.5, before=0.3) }}
{% endmacro %}

{% macro ask(it, place, number="") %}
{% set label = words(it.label, aside) + tab if it.label else number %}
{% set keep = place.keep or it.options is not none or it.ruled_lines > 0 %}
{% if it.blank %}
{% set widths = [it.indent, frame.width - it.indent - it.blank - 1, 1, it.blank] %}
{% call blocks.word_table(widths, "", {"left": 0, "keep": keep}, 0) %}{% call row() %}
{{ cell(words(it.label, aside), widths[0], keep) }}{{ cell(prose(it.prompt), widths[1], keep) }}{{ cell("", 1, keep) }}{{ cell("", it.blank, keep, borders=border("bottom", 4, "000000")) }}
{% endcall %}{% endcall %}
{% else %}
{{ word_paragraph(label + prose(it.prompt), keep=keep, left=place.left + it.indent, hang=place.left if number else it.indent, before=1 if number else none) }}
{% endif %}
{% if it.options %}{{ blocks.list(it.options, {"left": place.left + [it.indent - 1, 0]|max, "keep": place.keep}) }}{% endif %}
{% for _ in range(it.ruled_lines) %}{{ word_paragraph(tab, keep=place.keep or not loop.last, tabs=[(frame.width, "underscore")], before=0.9, after=0) }}{% endfor %}
{% endmacro %}

{% macro blanks(it, place) %}
{{ word_paragraph(prose(it.instruction), keep=true, before=0.5, left=place.left) }}
{% set scale = it.columns.scale %}{% set look = size(scale) if scale < 1 else "" %}
{% set widths = [] %}{% for width in it.columns.widths %}{{ widths.append(width * scale) or "" }}{% endfor %}
{% set borders %}{% for side in ("top", "left", "bottom", "right", "insideH", "insideV") %}{{ border(side) }}{% endfor %}{% endset %}
{% call blocks.word_table(widths, borders, place) %}
{% call row(is_header=true) %}{% for title in it.columns.header %}{{ cell(prose(title, bold + look), widths[loop.index0], true, "center", "F0F2F5", vertical_align="center") }}{% endfor %}{% endcall %}
{% for caption, labels in it.rows %}{% set keep = place.keep or not (loop.last or it.columns.flows) %}
{% call row(height=2.1) %}{{ cell(prose(caption, look), widths[0], keep, vertical_align="center") }}{% for label in labels %}{{ cell(words(label or "", aside), widths[1], keep, fill="" if label else "F0F2F5") }}{% endfor %}{% endcall %}
{% endfor %}
{% endcall %}
{% endmacro %}

{% set in_a_problem = {
  "paragraph": blocks.paragraph, "introduction": blocks.paragraph, "steps": blocks.steps, "list": blocks.list,
  "listing": blocks.listing, "table": blocks.table, "figure": blocks.figure, "ask": ask, "blanks": blanks,
} %}

{% macro question(it, room) %}
{% set number = words(it.number ~ ".", bold) + tab %}
{% set first = it.body[0] %}
{% set opens_with_text = it.hangs and (first.type in ("paragraph", "introduction") or first.type == "ask" and not first.label) %}
{% if not it.hangs %}{{ word_paragraph(words("Problem " ~ it.number) + tab + words(it.about, aside), "Heading2") }}{% elif not opens_with_text %}{{ word_paragraph(number, keep=true, before=1) }}{% endif %}
{% for element in it.body %}{% set place = {"left": 2.5 if it.hangs else 0, "keep": not loop.last} %}
{{ in_a_problem[element.type](element, place, number) if loop.first and opens_with_text else in_a_problem[element.type](element, place) }}
{% endfor %}
{% if room > 0.6 %}{{ word_paragraph(style="Gap", after=room) }}{% endif %}
{% endmacro %}

{% macro bubbles(it) %}
{% set width = it.column_width * it.scale %}
{% call blocks.word_table([2.6 * it.scale, width - 2.6 * it.scale] * it.columns|length, "", unindented, 0.2) %}
{% for line in range(it.columns[0]|length) %}
{% call row(height=1.9 * it.scale) %}{% for rows in it.columns %}{% set label, letters = rows[line] if line < rows|length else ("", "") %}
{{ cell(words(label, bold + size(it.scale)), 2.6 * it.scale, false, "right", vertical_align="center") }}
{{ cell(words("ⒶⒷⒸⒹⒺⒻⒼⒽ"[:letters|length]|join("\u00a0"), size(1.2 * it.scale)), width - 2.6 * it.scale, false, vertical_align="center") }}
{% endfor %}{% endcall %}
{% endfor %}
{% endcall %}
{% endmacro %}

{% macro key(it) %}
{{ word_paragraph(prose(it.title), "Heading1") }}
{% set width, look, small = it.column_width * it.scale, size(it.scale), aside + size(it.scale * frame.small) %}
{% call blocks.word_table([2.5 * it.scale] + [width] * it.columns, "", unindented, 0) %}
{% for number, entries in it.lines %}{% set keep, rule = not (it.flows or loop.last), border("top") if number else "" %}
{% set unused = it.columns - entries|sum(attribute=0) %}
{% call row() %}{{ cell(words(number, bold + look), 2.5 * it.scale, keep, borders=rule) }}
{% for span, label, answer, beside in entries %}{{ cell((words(label ~ "\u2003", small) if label else "") + prose(answer, look) + words(" ", look) + prose(beside, small), span * width, keep, borders=rule, span=span) }}{% endfor %}
{% if unused %}{{ cell(words(" ", look), unused * width, keep, borders=rule, span=unused) }}{% endif %}
{% endcall %}
{% endfor %}
{% endcall %}
{% endmacro %}

{% macro solution(it) %}
{{ word_paragraph(words("Problem " ~ it.number) + words("\u2003" ~ xml_safe(it.about), aside), "Heading2") }}
{% for element in it.body %}{{ in_a_problem[element.type](element, unindented) }}{% endfor %}
{% endmacro %}

{# The space left on a page is only an estimate, so part of it is held back. #}
{% macro page(it, is_first) %}
{% if not is_first %}{{ word_paragraph(style="Gap", new_page=true) }}{% endif %}
{% set rooms = it.body|selectattr("type", "eq", "question")|sum(attribute="room") %}
{% for element in it.body %}
{% if element.type == "question" %}{{ question(element, 0 if loop.last else element.room if it.flows else 0.85 * (it.spare - 3) * element.room / rooms) }}
{% else %}{{ elements[element.type](element) }}{% endif %}
{% endfor %}
{% endmacro %}

{% macro paragraph(it) %}{{ blocks.paragraph(it, unindented) }}{% endmacro %}
{% macro lookup(it) %}{{ blocks.table(it, unindented) }}{% endmacro %}
{% macro note(it) %}{{ word_paragraph(words(it.text, aside)) }}{% endmacro %}
{% macro section(it) %}{{ word_paragraph(prose(it.title), "Heading1") }}{% endmacro %}
{% set elements = {
  "masthead": masthead, "paragraph": paragraph, "formulas": formulas, "bubbles": bubbles, "section": section,
  "key": key, "lookup": lookup, "note": note, "solution": solution,
} %}
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
  xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
  xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"
  xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
  xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture"><w:body>
{% for booklet in booklets %}
{% for element in booklet.elements %}{{ page(element, loop.first) if element.type == "page" else elements[element.type](element) }}{% endfor %}
{% set layout %}
<w:sectPr><w:footerReference w:type="default" r:id="footer{{ loop.index }}"/><w:type w:val="{{ "oddPage" if whole_sheets else "nextPage" }}"/>
<w:pgSz w:w="{{ page_size[0] }}" w:h="{{ page_size[1] }}"/><w:pgMar w:top="1020" w:right="1134" w:bottom="1247" w:left="1134" w:header="567" w:footer="567" w:gutter="0"/><w:pgNumType w:start="1"/></w:sectPr>
{% endset %}
{% if loop.last %}{{ layout }}{% else %}<w:p><w:pPr><w:pStyle w:val="Gap"/>{{ layout }}</w:pPr></w:p>{% endif %}
{% endfor %}
</w:body></w:document>
