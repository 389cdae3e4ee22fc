package dev.lanes.tests.manual.events;

interface Speaker {
  void play(int volume);
}
