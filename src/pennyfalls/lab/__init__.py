"""The slot-maths lab: the rules, compiled and measured."""
