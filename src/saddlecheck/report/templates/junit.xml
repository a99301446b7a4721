<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="{{name}}" tests="{{tests}}" failures="{{failures}}" errors="{{errors}}" time="{{time}}">
{{#suites}}
  <testsuite name="{{name}}" tests="{{tests}}" failures="{{failures}}" errors="{{errors}}" skipped="0" time="{{time}}">
  {{#cases}}
    <testcase name="{{name}}" classname="{{suite}}" time="{{time}}">
    {{#element}}
      <{{element}} type="{{verdict}}" message="{{message}}">{{details}}</{{element}}>
    {{/element}}
    {{^element}}
      <system-out>{{details}}</system-out>
    {{/element}}
    </testcase>
  {{/cases}}
  </testsuite>
{{/suites}}
</testsuites>
