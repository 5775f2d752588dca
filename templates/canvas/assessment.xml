<?xml version="1.0" encoding="UTF-8"?>
{# HTML is escaped as any text is. The importer of New Quizzes unescapes a text once, so in a CDATA section
   &lt;none&gt; would become a tag. #}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ ident }}" title="{{ title }}">
<section ident="root_section">
{% for group_ident, group_title, points, questions in groups %}
{% if questions[1:] %}
<section ident="{{ group_ident }}" title="{{ group_title }}">
<selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item>{{ points }}</points_per_item></selection_extension></selection></selection_ordering>
{% endif %}
{% for variant, item_title, (_, stem, prompt, answers, solution) in questions %}
{% set sort, directions, accepted, options, mistakes = answers %}
<item ident="{{ group_ident }}_{{ variant }}" title="{{ item_title }}">
<itemmetadata><qtimetadata>
<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{{ sort }}_question</fieldentry></qtimetadatafield>
<qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>{{ points }}</fieldentry></qtimetadatafield>
</qtimetadata></itemmetadata>
<presentation>
<material><mattext texttype="text/html">{{ stem }}{{ prompt + directions }}</mattext></material>
{% if sort == "numerical" %}
<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>
{% elif sort == "essay" %}
<response_str ident="response1" rcardinality="Single"><render_fib><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>
{% else %}
<response_lid ident="response1" rcardinality="{{ "Multiple" if sort == "multiple_answers" else "Single" }}"><render_choice>
{% for id, option in options %}
<response_label ident="{{ id }}"><material><mattext texttype="text/html">{{ option.text }}</mattext></material></response_label>
{% endfor %}
</render_choice></response_lid>
{% endif %}
</presentation>
<resprocessing>
<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
{% for id, option in options if option.feedback %}
<respcondition continue="Yes"><conditionvar><varequal respident="response1">{{ id }}</varequal></conditionvar><displayfeedback feedbacktype="Response" linkrefid="{{ id }}_fb"/></respcondition>
{% endfor %}
{% if sort != "essay" %}
<respcondition continue="No"><conditionvar>
  {%- if sort == "numerical" -%}
    <vargte respident="response1">{{ accepted[0] }}</vargte><varlte respident="response1">{{ accepted[1] }}</varlte>
  {%- elif sort == "multiple_answers" -%}
    <and>
    {%- for id, option in options %}{% set ticked %}<varequal respident="response1">{{ id }}</varequal>{% endset %}
      {%- if option.is_right %}{{ ticked }}{% else %}<not>{{ ticked }}</not>{% endif %}
    {%- endfor -%}
    </and>
  {%- else -%}
    {%- for id, option in options if option.is_right %}<varequal respident="response1">{{ id }}</varequal>{% endfor -%}
  {%- endif -%}
</conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
{% endif %}
{% if mistakes %}
<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_incorrect_fb"/></respcondition>
{% endif %}
</resprocessing>
<itemfeedback ident="general_fb"><flow_mat><material><mattext texttype="text/html">{{ solution }}</mattext></material></flow_mat></itemfeedback>
{% if mistakes %}
<itemfeedback ident="general_incorrect_fb"><flow_mat><material><mattext texttype="text/html">{{ mistakes }}</mattext></material></flow_mat></itemfeedback>
{% endif %}
{% for id, option in options if option.feedback %}
<itemfeedback ident="{{ id }}_fb"><flow_mat><material><mattext texttype="text/html">{{ option.feedback }}</mattext></material></flow_mat></itemfeedback>
{% endfor %}
</item>
{% endfor %}
{% if questions[1:] %}
</section>
{% endif %}
{% endfor %}
</section>
</assessment>
</questestinterop>
