// A keep-alive HTTP client that costs little, since it shares the cores with the server.
const net = require("node:net");

function head(method, path, token, extra = "") {
  const authorization = token ? `Authorization: Bearer ${token}\r\n` : "";
  return `${method} ${path} HTTP/1.1\r\nHost: localhost\r\n${authorization}${extra}`;
}

exports.Connection = class {
  constructor(port) {
    this.socket = net.connect({ port, host: "127.0.0.1", noDelay: true }).setEncoding("latin1");
    let received = "";
    this.socket.on("data", (chunk) => {
      received += chunk;
      const end = received.indexOf("\r\n\r\n");
      const length = end > 0 && Number(/content-length: (\d+)/i.exec(received)[1]);
      if (end < 0 || received.length < end + 4 + length) return;
      const [status, body] = [Number(received.slice(9, 12)), received.slice(end + 4)];
      received = "";
      if (status >= 300) throw new Error(`${status} ${body}`);
      this.resolve(JSON.parse(body));
    });
  }

  send(method, path, token, body, key) {
    const text = body ? JSON.stringify(body) : "";
    const headers = `${key ? `Idempotency-Key: ${key}\r\n` : ""}Content-Type: application/json\r\n`;
    this.socket.write(`${head(method, path, token, headers)}Content-Length: ${text.length}\r\n\r\n${text}`);
    return new Promise((resolve) => (this.resolve = resolve));
  }
};

/** Resolves after the first message. `onVersion` gets the id of each one. */
exports.stream = (port, path, token, onVersion) =>
  new Promise((resolve) => {
    const socket = net.connect({ port, host: "127.0.0.1" }).setEncoding("latin1");
    socket.write(`${head("GET", path, token)}\r\n`);
    socket.on("data", (chunk) => {
      if (chunk.startsWith("HTTP/1.1 4") || chunk.startsWith("HTTP/1.1 5")) throw new Error(chunk);
      for (const [, version] of chunk.matchAll(/\nid: (\d+)\n/g)) {
        onVersion(Number(version));
        resolve(socket);
      }
    });
  });
