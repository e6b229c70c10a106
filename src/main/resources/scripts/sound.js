// The game's sounds and vibrations. Java names them in rpsls.ui.Cue, and calls the functions that are listed at the end.
Object.assign(window.rpsls, (() => {
  const VOLUME = 0.16;

  /** The moment of the blow in a round's act, as in acts.css. */
  const BLOW = 0.48;

  /** A hidden tab can hear of a move this much later than another, since it polls. */
  const ECHO_MILLIS = 20000;

  const [E4, G4, A4, C5, E5, G5, A5, C6, E6] = [330, 392, 440, 523, 659, 784, 880, 1047, 1319];
  const THUD = [0, 0.09, 260, 90];

  /** A note is its start and length in seconds, its pitch, and any pitch that it slides to. A buzz is in milliseconds. */
  const CUES = {
    'throw': {buzz: [10], notes: [[0, 0.08, 320, 640]]},
    'win': {after: BLOW, buzz: [25, 50, 25], notes: [THUD, [0.04, 0.12, G5], [0.13, 0.28, C6]]},
    'draw': {after: BLOW, buzz: [15], notes: [[0, 0.1, A4], [0.13, 0.14, A4]]},
    'loss': {after: BLOW, buzz: [50], notes: [THUD, [0.06, 0.13, G4], [0.18, 0.24, E4, 294]]},
    'match-won': {after: BLOW, buzz: [30, 60, 30, 60, 120], notes: [
      THUD, [0.05, 0.14, C5], [0.16, 0.14, E5], [0.27, 0.14, G5], [0.38, 0.22, C6], [0.58, 0.12, G5],
      [0.7, 0.6, C6], [0.72, 0.58, E6]]},
    'your-move': {buzz: [40, 80, 40], notes: [[0, 0.2, E5], [0.14, 0.36, A5]]},
    'last-seconds': {buzz: [10], notes: [[0, 0.07, A5]]},
  };

  let audio, playing;
  const isOn = () => !localStorage.rpslsMuted;

  /** Schedules a cue on any audio context, and returns the node that all of it passes through. */
  function composeCue(context, name) {
    const {after = 0, notes} = CUES[name], output = new GainNode(context, {gain: VOLUME});
    for (const [start, length, pitch, slidesTo = pitch] of notes) {
      const from = context.currentTime + after + start, to = from + length;
      const tone = new OscillatorNode(context, {type: 'triangle'}), envelope = new GainNode(context, {gain: 0});
      tone.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(slidesTo, to);
      envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(1, from + 0.008).exponentialRampToValueAtTime(0.02, to);
      tone.connect(envelope).connect(output);
      tone.start(from);
      tone.stop(to);
    }
    output.connect(context.destination);
    return output;
  }

  function vibrateCue(element, name) {
    const {after = 0, buzz} = CUES[name];
    if (audio && isOn()) navigator.vibrate?.([0, after * 1000, ...buzz]);
  }

  /** A hidden tab keeps quiet while another is doing the talking. */
  function isEcho() {
    const latest = localStorage.rpslsLastCue;
    return document.hidden && latest !== sessionStorage.rpslsLastCue && Date.now() - latest < ECHO_MILLIS;
  }

  /** A cue cuts the last one short, as its act does. A suspended context would save it up for the next tap. */
  function playCue(element, name) {
    if (audio?.state !== 'running' || !isOn() || isEcho()) return;
    localStorage.rpslsLastCue = sessionStorage.rpslsLastCue = Date.now();
    playing?.gain.setTargetAtTime(0, audio.currentTime, 0.01);
    playing = composeCue(audio, name);
    vibrateCue(element, name);
  }

  /** Browsers start a context only during a tap or a key press, and iOS suspends it again when the player leaves. */
  function wake(event) {
    if (!event.isTrusted || !isOn()) return;
    // Ambient sound obeys a phone's silent switch, and leaves its music playing.
    if (navigator.audioSession) navigator.audioSession.type = 'ambient';
    (audio ??= new AudioContext()).resume();
  }

  function showSound() {
    document.documentElement.toggleAttribute('data-muted', !isOn());
    document.getElementById('sound')?.setAttribute('aria-pressed', isOn());
    if (!isOn()) playing?.disconnect();
  }

  function onClick(event) {
    const isToggle = event.target.id === 'sound';
    if (isToggle) {
      if (isOn()) localStorage.rpslsMuted = true;
      else delete localStorage.rpslsMuted;
      showSound();
    }
    wake(event);
    const button = event.target.closest('#outlet vaadin-button:not([aria-disabled])');
    const name = isToggle ? 'throw' : button?.closest('[data-press-cue]')?.dataset.pressCue;
    if (name && audio && isOn()) {
      composeCue(audio, name);
      vibrateCue(button, name);
    }
  }

  addEventListener('click', onClick, true);
  addEventListener('keydown', wake, true);
  addEventListener('storage', showSound);
  showSound();

  return {playCue, vibrateCue, composeCue, showSound};
})());
