const rows = (table) =>
  table
    .trim()
    .split('\n')
    .map((row) => row.replaceAll('⏎', '\n').replaceAll('´', '`').replaceAll('＄', '$'));

// § stands for the value, ⏎ for a line break, ´ for a backtick and ＄ for a dollar sign.
export const QUOTED_FORMS = rows(String.raw`
API_KEY: str = "§"
password: Optional[str] = "§"
SECRET_KEY = b"§"
SECRET_KEY = rb'§'
SECRET_KEY_BASE = "§"
API_KEY                        = "§"
DB_PASS = "§"
password = """§"""
app.config["SECRET_KEY"] = "§"
os.environ['DB_PASSWORD'] = '§'
TOKEN = os.getenv("API_TOKEN", "§")
value = os.environ.get("DB_PASSWORD", "§")
password = os.getenv("DB", "§")
password = os.environ.get("DB") or "§"
password = config("DB", default="§")
password: SecretStr = SecretStr("§")
connect(host="db", password="§", port=5432)
requests.get(url, auth=("alice", "§"))
password = (⏎    "§"⏎)
password = \⏎    "§"
# const apiKey: string = "§";
// const API_KEY: &str = "§";
/* password = "§" */
static TOKEN: &'static str = "§";
let secret = r#"§"#;
let secret = String::from("§");
let value = env::var("API_TOKEN").unwrap_or("§".into());
let token = env::var("T").unwrap_or_else(|_| "§".to_string());
const token = process.env.TOKEN || '§';
connect(process.env.DB_PASSWORD ?? '§');
const password = ´§´;
const clientSecret =⏎  '§';
const password = isLive ? '§' : '';
this.#password = '§';
if (password === '§') login();
{ auth: { user: 'alice', pass: '§' } }
var apiKey string = "§"
password := "§"
var jwtKey = []byte("§")
req.Header.Set("X-Api-Key", "§")
req.SetBasicAuth("alice", "§")
private static final String DB_PASSWORD = "§";
source.setPassword("§");
builder.clientSecret("§").build();
props.put("password", "§");
System.getProperty("db.password", "§")
val token = System.getenv("TOKEN") ?: "§"
string password = @"§";
public string ApiKey { get; set; } = "§";
new NetworkCredential("alice", "§")
Dim password As String = "§"
const wchar_t* password = L"§";
char password[32] = "§";
#define WIFI_PASSWORD "§"
NSString *apiKey = @"§";
ENV.fetch("SECRET_KEY_BASE", "§")
ENV.fetch("DB_PASSWORD") { "§" }
ENV["API_TOKEN"] ||= "§"
{ :password => '§' }
config[:api_key] = '§'
＄password = '§';
define('DB_PASSWORD', '§');
'password' => env('DB_PASSWORD', '§'),
password <- "§"
CREATE USER app WITH PASSWORD '§';
CREATE USER app IDENTIFIED BY '§';
{"password": "§"}
{"name": "DB_PASSWORD", "value": "§"}
"{\"password\": \"§\"}"
password = '§' # TOML
export GITHUB_TOKEN="§"
deploy --password "§" --quiet
["--password", "§"]
<add key="ApiKey" value="§" />
<server password="§"/>
<password>§</password>
<password><![CDATA[§]]></password>
<string name="api_key">§</string>
<key>Password</key>⏎<string>§</string>
storePassword "§"
std::string password{"§"};
variable "db_password" {⏎  type = string⏎  default = "§"⏎}
const API_KEY: [u8; 32] = *b"§";
headers["Authorization"] = "Bearer " + "§"
PASSWORD_FOR_ADMIN = "§"
if token == "§":
user, password = "admin", "§"
password, user = "§", "admin1"
host, user, password := host(), "admin1", "§"
password = /* x */ "§"
password = // for now⏎  "§"
password: !!str "§"
Value string ´env:"DB_PASSWORD,required" envDefault:"§"´
Password string ´json:"pw" default:"§"´
String getPassword() { return "§"; }
def api_token(self) -> str:⏎    return "§"
func (c *Config) Password() string {⏎  return "§"⏎}
fn password(&self) -> &str { "§" }
{"password": {"value": "§"}}
curl -s -u 'admin:§' example.test
mysql -uroot -p'§' app
`);

export const BARE_FORMS = rows(`
password: §
  - POSTGRES_PASSWORD=§
password:⏎  §
password: >-⏎  §
- name: DB_PASSWORD⏎  value: §
password = §
DB_PASSWORD=§
# DB_PASSWORD=§ # old
PGPASSWORD=§ psql
spring.datasource.password=§
ENV API_TOKEN §
password = <<~TEXT⏎  §⏎TEXT
ARG NPM_TOKEN=§
: "＄{DB_PASSWORD:-§}"
password: ＄{DB_PASSWORD:§}
PASSWORD=＄{OTHER:-§}
mysql --password=§ app
login --api-key § --quiet
machine example.test login alice password §
"Server=db;User Id=sa;Password=§;Encrypt=true"
"Driver={SQL};Uid=sa;Pwd=§;"
"Endpoint=sb://bus/;SharedAccessKey=§"
"host=db user=app password=§ sslmode=require"
jdbc:postgresql://db/app?user=app&password=§&ssl=true
jdbc:oracle:thin:scott/§@db:1521/app
"app:§@tcp(db:3306)/app"
https://example.test/v1?api_key=§&page=2
postgresql+psycopg2://app:§@db.invalid:5432/app
redis://:§@cache.invalid:6379/0
"mongodb+srv://app:§@cluster.invalid/app"
http://elastic:§@search:9200
smtp://alice@example.test:§@mail.invalid
{"Authorization": "Bearer §"}
Authorization: Basic §
curl -H "Authorization: token §" example.test
curl -H 'X-Api-Key: §' example.test
request.addHeader("Proxy-Authorization", "Basic §");
send("Bearer §")
password: !!str §
password: &shared §
password = %q(§)
"Driver={SQL};Pwd={§};"
curl -u admin:§ example.test
mysql -uroot -p§ app
docker login -u ci -p § registry.test
{ Cookie: "theme=dark; session=§" }
Set-Cookie: sid=§; Path=/
`);

export const ORDINARY_LINES = rows(`
const token = options.authenticationTokenForVersion2.value;
password = request.form["password"]
password = getpass("Password: ")
password = os.getenv("DB_PASSWORD", "")
password = read("db1-login")
password = password1
connect(user=user, password=password)
def login(password: str, token: Optional[str] = None):
password: string;
secret: Uint8Array
token = tokens[index + 1]
token = "identifier"
token = next_token2
if (token === '=>') return;
PASSWORD_FIELD = "password1"
TOKEN_URL = "https://example.test/oauth2/token"
API_KEY_ENV = "SERVICE_API_KEY_V2"
secret = "/run/secrets/db1"
private_key = "certs/server2.pem"
password: "Password"
password: "Mot de passe"
password: "must be at least 8 characters"
password = "changeme"
api_key = "YOUR_API_KEY"
api_key = "<your key>"
password = "********"
token: ＄{{ secrets.GITHUB_TOKEN }}
password: "{{ vault_db_password }}"
DB_PASSWORD=＄DB_PASSWORD
DB_PASSWORD=⏎DB_HOST=db1.internal
password:⏎  minLength: 12
if not password:⏎    reason = "e1001x"
log("password: " + password + " for " + user1)
log("token="+token1+"&page=2")
headers = {"Authorization": f"Bearer {token}"}
Use a Bearer token, or Basic authentication.
fields = ["username", "password", "email"]
<input type="password" name="login1">
"js-tokens": "^9.0.1"
max_tokens = 100000
auth: 'oauth2'
credentials: 'same-origin'
key: 'item-2'
id-token: write
passphrase: object.passphrase,
<Setting Key="/Default/Rules/=53eecf85_002Dd821_002D47e8">
get "/me?access_token=#{@token.token}"
# Checks the bearer token request
exports.CancelToken = CancelToken＄1;
const{key:Zt}=st[Tt],{token:y,isStream:A}=s(3440)
password_strength = "level2"
JsonToken unused10 = reader.peek();
<input type=password name=password>
postgres://user:password@localhost/app
postgres://app:＄{PASSWORD}@db/app
http://localhost:5173/@vite/client
ssh://git@example.test:22/app.git
if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) parse(pem);
password = "[REDACTED credential]"
password = b64decode(pw2)
password: z.string().min(8),
DB_PASSWORD=＄(cat /run/secrets/db1)
password = "＄{user}:＄{pass2}"
api_key = "sk-abc123..."
"Driver={SQL};Pwd={password};"
user, password = "admin1", read()
if not password:⏎    return "e1001x"
mysql -uroot -p app_db1
curl -u "＄USER:＄PASSWORD" example.test
docker run -u 1000:1000 -p 8080:80 mysql
Cookie: theme=dark2; lang=en
http://localhost:8080?mail=bob1@example.test
`);
