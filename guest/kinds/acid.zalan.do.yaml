docs: https://github.com/zalando/postgres-operator/blob/master/pkg/apis/acid.zalan.do/v1/postgres_team_type.go
statusless: PostgresTeam
