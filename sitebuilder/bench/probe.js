// Runs before a measured page's own scripts, and notes each frame's work without changing it.
(() => {
  const probe = { frames: [], draws: 0, firstDraw: 0 };
  let inputWork = 0;
  window.probe = probe;

  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
    putImageData.call(this, image, ...place);
    // Opening a window shows it black, before anything has been drawn. No theme's page is pure black.
    if (!image.data.subarray(0, 3).some(Boolean)) return;
    probe.draws += 1;
    probe.firstDraw ||= performance.now();
  };

  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => {
      const [start, draws] = [performance.now(), probe.draws];
      callback(time);
      probe.frames.push({ work: performance.now() - start + inputWork, drew: probe.draws > draws });
      inputWork = 0;
    });

  // Input is handled as it comes, so its cost is charged to the frame that follows.
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    function timed(event) {
      const start = performance.now();
      listener.call(this, event);
      inputWork += performance.now() - start;
    }
    const isInput = /^(key|pointer|wheel)/.test(type);
    addEventListener.call(this ?? window, type, isInput ? timed : listener, options);
  };
})();
